import { Match } from '@engine/match';
import { expect, it } from 'vitest';
import { eager, nextChoice } from '../games/trench-run/testing/drivers';
import { SavedGames } from './saved-games';
import { holdersOf, newSave, openStore, originOf, tempFile } from './testing/files';

it('keeps a game that is reopened after every choice equal to one never saved', () => {
  const file = tempFile();
  const unsaved = new Match(originOf(3));
  const log = [...unsaved.position.events];
  let store = new SavedGames(file);
  let saved = newSave(store, 3);
  // Reading the whole log at each step is quadratic, so the game is cut short.
  while (!unsaved.result && unsaved.position.step < 160) {
    const choice = nextChoice(unsaved, eager);
    log.push(...unsaved.choose(choice).events);
    saved.match.choose(choice);
    store.close();
    store = new SavedGames(file);
    saved = store.open(saved.id);
    expect(saved.match.position).toEqual(unsaved.position);
    expect(saved.match.decisions).toEqual(unsaved.decisions);
    // As text, since a deep comparison of the whole log at every step is slow.
    expect(JSON.stringify(store.log(saved.id))).toBe(JSON.stringify(log));
  }
  store.close();
  expect(saved.match.position.step).toBeGreaterThan(100);
  expect(saved.match.seed).toBe(3);
  expect(saved.holders).toEqual(holdersOf('Ann', null));
});

it('refuses a game that is not there', () => {
  expect(() => openStore().open(7)).toThrow('That saved game no longer exists.');
});
