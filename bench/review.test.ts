import { expect, it } from 'vitest';
import { finishedGame, reviewNow } from '../src/main/review/testing/games';
import { emptyForecast, noteChances } from './forecasts';
import { honestyOf, type Claim } from './honesty';
import { report } from './report';
import { claimsIn } from './review';

/** A hundred games at each chance, of which `share` gives how many were won. */
const claimsAt = (chances: number[], share: (chance: number) => number): Claim[] =>
  chances.flatMap((chance) =>
    Array.from({ length: 100 }, (_, game) => ({
      game,
      line: 'rebels',
      chance,
      won: Number(game < 100 * share(chance)),
    })),
  );
const verdicts = (claims: Claim[]) => honestyOf('Test', claims, false).map((row) => report(row).passes);

it('passes honest chances, and fails those that are too sure or that say nothing', () => {
  const spread = [0.1, 0.25, 0.5, 0.75, 1];
  expect(verdicts(claimsAt(spread, (chance) => chance))).toEqual([true, true, true, true, true, true]);
  expect(verdicts(claimsAt(spread, () => 0.5))).toEqual([false, false, true, false, false, false]);
  expect(verdicts(claimsAt([0.5], () => 0.5))).toEqual([true, false]);
});

it.each([
  ['dogfight', true],
  ['battle-monopoly', false],
])('judges the very chances that the review of a %s shows', (id, sidesWin) => {
  const forecast = emptyForecast();
  const { chances } = reviewNow(finishedGame(id, { watch: (match) => noteChances(forecast, match) }), { studies: 0 });
  const claims = claimsIn([forecast], sidesWin).rebels;
  // The first is noted after the opening choice, where the graph need have no point.
  const later = forecast.rounds.map(({ round }, place) => ({ round, ...claims[place]! })).slice(1);
  expect(later.length).toBeGreaterThan(1);
  for (const { round, chance, won } of later) {
    expect(chances.find((point) => point.round === round)?.rebels).toBeCloseTo(chance, 3);
    expect(chances.at(-1)?.rebels).toBeCloseTo(won, 3);
  }
});
