// The search on a game of its own: one choice of a coin, and then ten tosses of it.
import { randomBelow, seededChance } from '@engine/chance';
import { describe, expect, it } from 'vitest';
import { judge, searchBot } from '.';

const TOSSES = 10;

/** A coin is named by its chance of heads, in hundredths. The value is the share of heads. */
function coinGame(coins, { doubts = {}, merge = undefined } = {}) {
  const counts = { steps: 0 };
  const sandbox = ({ context }) => {
    const play = { ...context, heads: 0, tosses: 0 };
    return {
      state: { context: play },
      waiting: () => (play.tosses < TOSSES ? { seat: 'me' } : undefined),
      choose(_seat, { option }) {
        counts.steps++;
        play.coin ??= Number(option);
        play.tosses++;
        if (randomBelow(play.chance, 100) < play.coin) play.heads++;
      },
    };
  };
  const candidateOf = (coin) => ({
    option: String(coin),
    doubt: doubts[coin] ?? 0,
    explain: () => ({ reason: `Coin ${coin}.` }),
  });
  const study = () => ({
    candidates: coins.map(candidateOf),
    unsureness: 0.1,
    sample: (chance) => ({ context: { chance } }),
    policy: () => ({ option: 'toss' }),
    value: ({ context }) => context.heads / TOSSES,
    merge: merge && ((better) => candidateOf(merge(better.map(({ option }) => Number(option))))),
  });
  return { rules: { sandbox, model: { study } }, counts };
}

const briefing = (seed = 1, share = undefined) => ({ decision: { seat: 'me' }, chance: seededChance(seed), share });
const choiceOf = ({ rules }, budget, asked = briefing()) => searchBot(rules, () => budget).choose(asked).option;

describe('a search bot', () => {
  it.each([1, 2, 3, 4, 5])('finds the best move though it seemed worse, with seed %i', (seed) => {
    expect(choiceOf(coinGame([50, 30, 80, 55], { doubts: { 80: 0.05 } }), 2000, briefing(seed))).toBe('80');
  });

  it('makes no playout with no budget, or with nothing to choose between', () => {
    const [poor, forced] = [coinGame([50, 80]), coinGame([50])];
    expect([choiceOf(poor, 0), choiceOf(forced, 2000)]).toEqual(['50', '50']);
    expect([poor.counts.steps, forced.counts.steps]).toEqual([0, 0]);
  });

  it.each([45, 200, 1000])('keeps within a budget of %i steps', (budget) => {
    const game = coinGame([50, 51, 52, 53, 54, 55, 56, 57]);
    choiceOf(game, budget);
    expect(game.counts.steps).toBeLessThanOrEqual(budget);
    expect(game.counts.steps).toBeGreaterThan(budget / 2);
  });

  it('is not talked out of a clear first choice by a few samples', () => {
    const choices = Array.from({ length: 30 }, (_, seed) =>
      choiceOf(coinGame([50, 55], { doubts: { 55: 0.1 } }), 45, briefing(seed)),
    );
    expect(new Set(choices)).toEqual(new Set(['50']));
  });

  it('tries the good parts of several moves together', () => {
    const merge = (better) => better.reduce((coin, other) => coin + other - 40, 40);
    expect(choiceOf(coinGame([40, 62, 63], { merge }), 4000)).toBe('85');
  });

  it('chooses the same in whatever order its jobs are run', () => {
    const backwards = (jobs) =>
      jobs
        .toReversed()
        .map((job) => job())
        .toReversed();
    for (let seed = 0; seed < 10; seed++) {
      const game = coinGame([50, 52, 54, 56]);
      expect(choiceOf(game, 600, briefing(seed, backwards))).toBe(choiceOf(game, 600, briefing(seed)));
    }
  });
});

describe('judging a move', () => {
  it('names a better one, and the difference', () => {
    const { better, difference } = judge(coinGame([50, 80]).rules, briefing(), { option: '20' }, 4000);
    expect(better).toEqual({ option: '80', reason: 'Coin 80.' });
    expect(difference).toBeCloseTo(0.58, 1);
  });

  it('finds no fault with a move that is better than any it thought of', () => {
    expect(judge(coinGame([50, 60]).rules, briefing(), { option: '90' }, 4000)).toBeNull();
  });
});
