import { DECLINE } from '@shared/x-wing/decision';
import { describe, expect, it } from 'vitest';
import type { Scenario } from '../testing/scenario';
import { FALCON, TIE, X_WING, Y_WING, roll } from '../testing/shorthand';
import { duel, shoot, takeAim, type Entrant } from '../testing/tables';
import { optionOdds, rankedDiceOptions } from './shot';

const ranked = (table: Scenario) => rankedDiceOptions(table.view(), table.decision);
const means = (table: Scenario) =>
  Object.fromEntries(ranked(table).map(({ option, prospect }) => [option.id, prospect.mean]));
const exactly = (mean: number) => expect.closeTo(mean, 12);

describe('the odds of each thing to do with the dice', () => {
  it('match a count by hand for the attacker', () => {
    // One defence die evades 3 times in 8, and the shields take all that two attack dice can do.
    const table = shoot(duel({ pilot: TIE, focus: 1, locks: ['d'] }, Y_WING), 'hit focus', '');
    expect(means(table)).toEqual({
      focus: exactly(2 - 3 / 8),
      'lock:blank-focus': exactly(1.75 - 3 / 8),
      [DECLINE]: exactly(1 - 3 / 8),
    });
  });

  it('match a count by hand for the defender, who still has its other token after spending one', () => {
    const table = shoot(duel(TIE, { pilot: Y_WING, focus: 1, evade: 1 }), 'hit hit', 'focus');
    expect(means(table)).toEqual({ focus: exactly(0), evade: exactly(0), [DECLINE]: exactly(2) });
  });

  it('leave out the damage of an earlier roll', () => {
    const table = duel({ pilot: 'stormsquadronpilot', focus: 1, locks: ['d'], upgrades: ['clustermissiles'] }, FALCON);
    shoot(table, 'hit blank blank hit focus blank', 'blank', 'clustermissiles').decline();
    expect(means(table)).toEqual({ focus: exactly(2 - 3 / 8), [DECLINE]: exactly(1 - 3 / 8) });
  });

  it('put keeping the dice before a token that changes nothing', () => {
    const table = shoot(duel({ pilot: FALCON, focus: 1 }, TIE), 'hit hit hit', '');
    expect(ranked(table).map(({ option }) => option.id)).toEqual([DECLINE, 'focus', 'hansolo']);
  });

  const SIDES = Object.entries({ hit: 3, crit: 1, focus: 2, blank: 2 });
  it.each<[string, Entrant, Entrant, string, number]>([
    ['a lock and a focus', { pilot: Y_WING, focus: 1, locks: ['d'] }, { pilot: TIE, evade: 1 }, 'primary', 2],
    [
      'the first of two rolls',
      { pilot: 'stormsquadronpilot', focus: 1, locks: ['d'], upgrades: ['clustermissiles'] },
      X_WING,
      'clustermissiles',
      3,
    ],
  ])('average out, over every roll, at the odds of the shot: %s', (_, attacker, defender, weapon, dice) => {
    const aiming = () => takeAim(duel(attacker, defender));
    const before = aiming();
    const shot = optionOdds(
      before.view(),
      before.decision.options.find(({ id }) => id === `${weapon}:d`)!,
    );
    const over = (faces: string[]): number =>
      faces.length === dice
        ? ranked(aiming().attack('d', { weapon, ...roll(faces.join(' '), '') }))[0]!.prospect.mean
        : SIDES.reduce((total, [face, sides]) => total + (sides / 8) * over([...faces, face]), 0);
    expect(shot).toMatchObject({ mean: exactly(over([])) });
  });
});
