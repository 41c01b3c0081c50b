import { expect, it, vi } from 'vitest';
import { lookOf, strikesOf } from './volleys';

vi.mock('../../../../platform', () => ({ platform: { onMessage() {} } }));
vi.mock('../../../../client/motion', () => ({}));

const shot = (dice, hits, crits, target = 'tie') => ({ target, dice: { red: Array(dice) }, outcome: { hits, crits } });

it('gives each kind of weapon a look of its own', () => {
  const weapons = ['primary', 'heavylasercannon', 'ioncannonturret', 'protontorpedoes', 'homingmissiles'];
  expect(weapons.map((weapon) => lookOf({ weapon }, { pilot: 'wedge' }))).toEqual([
    'laser',
    'heavy',
    'ion',
    'torpedo',
    'missile',
  ]);
  expect(lookOf({ weapon: 'primary' }, { pilot: 'turbolaser' })).toBe('heavy');
});

it('strikes with one bolt for each result that got through, and sends the rest wide', () => {
  expect(strikesOf(shot(3, 1, 1), 'laser')).toEqual([true, true, false]);
  expect(strikesOf(shot(2, 0, 0), 'laser')).toEqual([false, false]);
  expect(strikesOf(shot(4, 0, 0), 'torpedo')).toEqual([false, false]);
  expect(strikesOf(shot(4, 0, 0, 'port'), 'torpedo')).toEqual([true, true]);
});
