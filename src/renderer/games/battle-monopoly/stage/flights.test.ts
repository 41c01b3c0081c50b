import { describe, expect, it } from 'vitest';
import { STARTS, choicesOf, newGame, warlike } from '../../../../main/games/battle-monopoly/testing/drivers';
import { lukeWith } from '../../../../main/games/battle-monopoly/testing/scenario';
import { viewOf } from '../../../../main/games/battle-monopoly/view';
import { viewAfter } from '../interim-view';
import { durationOf } from '../timing';
import { flightOf } from './flights';

const purses = ({ players, pot }) => ({ pot, ...Object.fromEntries(players.map(({ id, cash }) => [id, cash])) });

describe('money', () => {
  it.each(STARTS)('flies for every change of cash in a game that starts %s', (start) => {
    let flights = 0;
    for (const { before, events, after } of choicesOf(newGame(4, start, 6), warlike)) {
      const flown = purses(before.context.table);
      for (const event of events) {
        const flight = flightOf(event);
        if (!flight) continue;
        flights++;
        expect(durationOf(event, false)).toBeGreaterThan(0);
        if (flight.from in flown) flown[flight.from] -= flight.amount;
        if (flight.to in flown) flown[flight.to] += flight.amount;
      }
      expect(flown).toEqual(purses(after.context.table));
      expect(purses(events.reduce(viewAfter, viewOf(before)))).toEqual(flown);
    }
    expect(flights).toBeGreaterThan(5);
  });

  it('comes from Go for passing it', () => {
    const { events } = lukeWith({ space: 39 }).landOn(1);
    expect(events.flatMap((event) => flightOf(event) ?? [])).toMatchObject([{ from: 'go', to: 'luke', amount: 300 }]);
  });

  it('leaves a roll and a purchase at 1.4 seconds, besides the walk', () => {
    const { events } = lukeWith({}).roll([1, 2]).choose('buy');
    const shown = events.filter(({ type }) => ['rolled', 'paid', 'deedsChanged'].includes(type));
    expect(shown.reduce((sum, event) => sum + durationOf(event, false), 0)).toBe(1400);
  });
});
