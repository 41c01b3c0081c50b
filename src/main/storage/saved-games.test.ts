import { Match } from '@engine/match';
import { DEFAULT_SETTINGS, type Settings } from '@shared/settings';
import { afterEach, expect, it, vi } from 'vitest';
import { Computer } from './testing/computer';
import { holdersOf, openStore, runSql } from './testing/files';
import { MONOPOLY, TRENCH, playOne } from './testing/games';

afterEach(() => vi.useRealTimers());

it('keeps a game that is reopened after every choice equal to one never saved', () => {
  const home = new Computer().start(TRENCH, 'Ann', null, { seed: 3 });
  const unsaved = new Match(home.game.origin);
  const log = [...unsaved.position.events];
  // Reading the whole log at each step is quadratic, so the game is cut short.
  while (home.step < 160) {
    log.push(...playOne(unsaved).events);
    home.play().saves.release();
    const { match } = home.open().game;
    expect([match.position, match.decisions]).toEqual([unsaved.position, unsaved.decisions]);
    // As text, since a deep comparison of the whole log at every step is slow.
    expect(JSON.stringify(home.store.log(1))).toBe(JSON.stringify(log));
  }
  expect([home.game.match.seed, home.game.holders]).toEqual([3, holdersOf('Ann', null)]);
});

it('refuses a game that is not there', () => {
  expect(() => openStore().open(7)).toThrow('That saved game no longer exists.');
});

it.each([`O'Neil "Red 5"`, "'); DROP TABLE games; --", '<b>&amp;</b>\\n', '天行者 Люк لوك 🚀', 'e\u0301\0\ud800'])(
  'gives back the name %j as it was',
  (name) => {
    const { game, store } = new Computer().start(TRENCH, name).restart();
    expect([game.holders, store.latestUnfinished()?.players]).toEqual([holdersOf(name, null), [name]]);
  },
);

it('starts with the default settings and keeps the last ones saved', () => {
  const home = new Computer();
  expect(home.store.settings).toEqual(DEFAULT_SETTINGS);
  const routine = { order: false, turrets: true, dice: false };
  const settings: Settings = { motion: 'reduced', volume: 0.2, ambience: false, pace: 'fast', routine };
  home.store.settings = { ...settings, pace: 'slow' };
  home.store.settings = settings;
  expect(home.relaunch().store.settings).toEqual(settings);
});

it.each([
  ['moves on', '2030-01-02T00:00:00.000Z'],
  ['stands still', '2030-01-01T00:00:00.000Z'],
  ['is put back', '2029-01-01T00:00:00.000Z'],
])('offers the game played last when the clock %s', (_name, playedAt) => {
  vi.setSystemTime('2030-01-01T00:00:00.000Z');
  const home = new Computer().start().start();
  expect(home.store.latestUnfinished()?.id).toBe(2);
  vi.setSystemTime(playedAt);
  const { round } = home.open(1).play().game.match.viewFor(null);
  expect(home.store.latestUnfinished()).toEqual({ id: 1, game: TRENCH, round, players: ['Ann'], playedAt });
});

it('passes over finished games and other games', () => {
  const home = new Computer();
  expect(home.store.latestUnfinished()).toBeNull();
  const { match } = home.start().start().game;
  while (!match.result) home.play();
  expect(home.open(2).game.match.result).toEqual(match.result);
  expect([undefined, TRENCH, MONOPOLY].map((game) => home.store.latestUnfinished(game)?.id)).toEqual([1, 1, undefined]);
});

const failOn = (write: string) => `CREATE TRIGGER fail BEFORE ${write} BEGIN SELECT RAISE(ABORT, 'disk full'); END`;

// Step 25 is a checkpoint, which later states must not be deflated against unless it was stored.
it.each([
  ['INSERT ON steps', 3],
  ['UPDATE ON branches', 3],
  ['UPDATE ON branches', 25],
])('stays at its decision when %s fails at step %i, and takes the choice afterwards', (write, step) => {
  const home = new Computer().start().playTo(step - 1);
  const { match } = home.game;
  const before = structuredClone([match.position, match.decisions]);
  runSql(home.file, failOn(write));
  expect(() => home.play()).toThrow('The choice could not be saved: disk full.');
  expect([match.position, match.decisions]).toEqual(before);
  expect(home.store.open(1).match.position).toEqual(before[0]);

  runSql(home.file, 'DROP TRIGGER fail');
  expect(home.play().step).toBe(step);
  expect(home.play().open().game.match.position).toEqual(match.position);
});

it('leaves no game behind when its opening cannot be saved', () => {
  const home = new Computer();
  home.store.sql.run(failOn('INSERT ON steps'));
  expect(() => home.start()).toThrow('disk full');
  expect(home.store.latestUnfinished()).toBeNull();
});

it('lets only one of two stores write a step', () => {
  const home = new Computer().start();
  const other = openStore(home.file);
  const rival = other.open(1).match;
  home.play();
  expect(() => playOne(rival, 2)).toThrow('played on elsewhere');
  expect([rival.position.step, other.open(1).match.position]).toEqual([0, home.game.match.position]);
});
