import { expect, it } from 'vitest';
import { BOUNCES, durationOf } from '../../timing';
import { lying, thrown, turnedOver } from './throws';

const [SHOOTER, PLACE] = [
  { x: 0, y: 0 },
  { x: 200, y: -80 },
];
const lengthOf = (type) => durationOf({ type });

it.each([0, 1, 2, 7])(
  'die %i tumbles in from the shooter, bounces, and lies on its face before the event ends',
  (die) => {
    const at = (time) => thrown(SHOOTER, PLACE, 'crit', time, die);
    expect(at(0)).toMatchObject(SHOOTER);
    expect(new Set([20, 70, 120, 170].map((time) => at(time).step)).size).toBeGreaterThan(2);
    for (const bounce of BOUNCES) expect([at(bounce - 40).height > 0, at(bounce).height]).toEqual([true, 0]);
    for (const type of ['diceRolled', 'diceChanged', 'dieRolled'])
      expect(at(lengthOf(type))).toEqual(lying(PLACE, 'crit'));
  },
);

it('a changed die is lifted on its old face, and put down on its new one', () => {
  const at = (time) => turnedOver(PLACE, 'focus', 'hit', time);
  expect(at(0)).toEqual(lying(PLACE, 'focus'));
  expect(at(150).height).toBeGreaterThan(0.5);
  expect(at(150).step).toBeGreaterThan(0);
  expect(at(lengthOf('diceChanged'))).toEqual(lying(PLACE, 'hit'));
});
