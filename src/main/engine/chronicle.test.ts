import { describe, expect, it } from 'vitest';
import { rollDie, seededChance } from './chance';
import { luckOf, wasChanceUsed } from './chronicle';

describe('luck', () => {
  it('sets a total against the mean and spread of fair dice', () => {
    expect(luckOf('rebels', 'pips', [6, 6, 5], [1, 2, 3, 4, 5, 6])).toEqual({
      side: 'rebels',
      label: 'pips',
      dice: 3,
      actual: 17,
      expected: 10.5,
      spread: expect.closeTo(Math.sqrt((3 * 35) / 12)),
    });
  });

  it('is all zeros with no dice', () => {
    expect(luckOf('rebels', 'evades', [], [0, 1])).toMatchObject({ dice: 0, actual: 0, expected: 0, spread: 0 });
  });
});

it.each([null, { coin: ['heads'] }])('notices a roll with the script %j', (script) => {
  const before = { ...seededChance(1), script };
  const after = structuredClone(before);
  expect(wasChanceUsed(before, after)).toBe(false);
  rollDie(after, 'coin', ['heads', 'tails']);
  expect(wasChanceUsed(before, after)).toBe(true);
});
