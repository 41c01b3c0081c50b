import { afterEach, expect, it, vi } from 'vitest';
import { nextChoice, uniform } from '../games/trench-run/testing/drivers';
import { newSave, openStore } from './testing/files';

afterEach(() => vi.useRealTimers());

it.each([
  ['moves on', '2030-01-02T00:00:00.000Z'],
  ['stands still', '2030-01-01T00:00:00.000Z'],
  ['is put back', '2029-01-01T00:00:00.000Z'],
])('offers the game played last when the clock %s', (_name, playedAt) => {
  vi.setSystemTime('2030-01-01T00:00:00.000Z');
  const store = openStore();
  const [{ id, match }, second] = [newSave(store), newSave(store)];
  expect(store.latestUnfinished()?.id).toBe(second.id);
  vi.setSystemTime(playedAt);
  match.choose(nextChoice(match, uniform));
  const round = match.game.round(match.position.state);
  expect(store.latestUnfinished()).toEqual({ id, game: 'trench-run', round, players: ['Ann'], playedAt });
});

it('passes over finished games and other games', () => {
  const store = openStore();
  expect(store.latestUnfinished()).toBeNull();
  const [unfinished, { id, match }] = [newSave(store), newSave(store)];
  while (!match.result) match.choose(nextChoice(match, uniform));
  expect(store.open(id).match.result).toEqual(match.result);
  expect(store.latestUnfinished()?.id).toBe(unfinished.id);
  expect(store.latestUnfinished('trench-run')?.id).toBe(unfinished.id);
  expect(store.latestUnfinished('battle-monopoly')).toBeNull();
});
