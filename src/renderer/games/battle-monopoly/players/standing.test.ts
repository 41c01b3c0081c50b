import { expect, it } from 'vitest';
import { scenario } from '../../../../main/games/battle-monopoly/testing/scenario';
import { cashChange, rankingOf, sideTotalsOf } from './standing';

const table = () => scenario({ luke: { cash: 100 }, vader: { cash: 50, owns: [39] }, han: { cash: 100 } });

it('ranks by net worth, and lets equals share a place', () => {
  expect(rankingOf(table()).map(({ player, place, worth }) => [player.id, place, worth])).toEqual([
    ['vader', 1, 450],
    ['luke', 2, 100],
    ['han', 2, 100],
  ]);
});

it('totals only the sides that are playing', () => {
  expect(sideTotalsOf(table())).toEqual([
    { side: 'rebels', members: 2, total: 200 },
    { side: 'imperials', members: 1, total: 450 },
  ]);
  expect(sideTotalsOf(scenario({ luke: {}, han: {} })).map(({ side }) => side)).toEqual(['rebels']);
});

it('counts a payment between a person’s own seats as no change', () => {
  const { events } = scenario({ luke: {}, han: { owns: [6] } }).landOn(6);
  expect([cashChange(events, ['luke']), cashChange(events, ['han']), cashChange(events, ['luke', 'han'])]).toEqual([
    -6, 6, 0,
  ]);
});
