// Real database files, removed when the test ends.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Origin } from '@engine/match';
import Sqlite, { type Database } from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { trenchRun } from '../../games/x-wing';
import { SavedGames } from '../saved-games';
import { TRENCH, seated } from './games';

export function tempFile(name = 'games.sqlite'): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return path.join(folder, name);
}

export function openStore(file = tempFile()): SavedGames {
  const store = new SavedGames(file);
  onTestFinished(() => store.close());
  return store;
}

/** Works on the file through a connection of its own. */
export function withFile<T>(file: string, use: (database: Database) => T): T {
  const database = new Sqlite(file);
  try {
    return use(database);
  } finally {
    database.close();
  }
}

export const runSql = (file: string, sql: string): void => void withFile(file, (database) => database.exec(sql));

export const originOf = (seed: number, players = 4): Origin => ({
  game: trenchRun,
  setup: trenchRun.defaultSetup(players),
  seed,
});

export const holdersOf = (rebels: string | null, imperials: string | null, players = 4) =>
  seated(TRENCH, rebels, imperials, trenchRun.defaultSetup(players));

export const newSave = (store: SavedGames, seed = 1) => store.create(originOf(seed), holdersOf('Ann', null));
