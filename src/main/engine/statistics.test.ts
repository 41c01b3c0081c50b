import { describe, expect, it } from 'vitest';
import { fiveNumbers, wilson } from './statistics';

describe("Wilson's interval", () => {
  it.each([
    [81, 263],
    [1, 29],
    [200, 400],
  ])('for %i of %i, ends where the share seen is 1.96 standard errors away', (successes, trials) => {
    const { rate, low, high } = wilson(successes, trials);
    const score = (share: number) => (rate - share) / Math.sqrt((share * (1 - share)) / trials);
    expect([rate, score(low), score(high)]).toEqual([
      successes / trials,
      expect.closeTo(1.96, 3),
      expect.closeTo(-1.96, 3),
    ]);
  });

  it('stays within 0 and 1', () => {
    expect(wilson(0, 20)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.1611, 4) });
    expect(wilson(20, 20)).toEqual({ rate: 1, low: expect.closeTo(0.8389, 4), high: 1 });
    expect(wilson(0, 0)).toEqual({ rate: 0, low: 0, high: 1 });
  });
});

it('takes quartiles by nearest rank', () => {
  expect(fiveNumbers([10, 9, 8, 100, 1, 2, 3, 4])).toEqual([1, 2, 4, 9, 100]);
  expect(fiveNumbers([])).toEqual([]);
});
