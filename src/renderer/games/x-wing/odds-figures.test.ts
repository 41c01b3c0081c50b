import { expect, it } from 'vitest';
import { figureOf } from './odds-figures';

const odds = (mean, destroy, eject = null) => ({ at: 'ship', lethal: 3, mean, destroy, eject });

/** The first is the one that Enter would take. */
const figures = (all, isDefending = false) =>
  all.map((each) => Object.values(figureOf(each, { all, favoured: all[0], isDefending })).join(' '));

it('judges options by the chance of a kill, or else of an ejection, when that is worth hoping for', () => {
  expect(figures([odds(2.1, 0.76), odds(1.4, 0.39)])).toEqual(['76% to destroy', '39% to destroy']);
  expect(figures([odds(2, 0.05, 0.6), odds(1, 0, 0.3)])).toEqual(['60% to eject', '30% to eject']);
  expect(figures([odds(1.25, 0.1), odds(0.5, 0.02)])).toEqual(['1.25 damage', '0.50 damage']);
});

it("falls back on damage when a chance would not tell the options apart, or would make Enter's look worse", () => {
  expect(figures([odds(2, 0.5), odds(1.5, 0.5)])).toEqual(['2.00 damage', '1.50 damage']);
  expect(figures([odds(2.5, 0), odds(0.25, 0.25)])).toEqual(['2.50 damage', '0.25 damage']);
});

it('tells a defender the risk, and judges a shot at the port by its chance to win', () => {
  expect(figures([odds(2, 0), odds(3, 1)], true)).toEqual(['0% to be lost', '100% to be lost']);
  expect(figures([{ at: 'port', win: 0.7 }, odds(1, 0.5)])).toEqual(['70% to win', '50% to destroy']);
});
