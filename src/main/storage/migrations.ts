// Entry n takes the schema from version n to n + 1. Released entries never change.
import type { Database } from 'better-sqlite3';
import { toSchema2 } from './schema-2';

const SCHEMA_1 = `
  CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    seed INTEGER NOT NULL,
    holders TEXT NOT NULL,
    round INTEGER NOT NULL,
    result TEXT,
    created_at TEXT NOT NULL,
    played_at TEXT NOT NULL,
    recency INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE steps (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    step INTEGER NOT NULL,
    choice TEXT,
    events BLOB NOT NULL,
    state BLOB NOT NULL,
    checkpoint INTEGER,
    PRIMARY KEY (game_id, step)
  ) STRICT;
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`;

// AUTOINCREMENT, so that a screen which remembers a deleted squad's id never finds another there.
const SCHEMA_3 = `
  CREATE TABLE squads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    side TEXT NOT NULL CHECK (side IN ('rebels', 'imperials')),
    ships TEXT NOT NULL,
    changed_at TEXT NOT NULL
  ) STRICT;`;

const SCHEMA_4 = `
  CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    branch_id INTEGER NOT NULL REFERENCES branches (id) ON DELETE CASCADE,
    step INTEGER NOT NULL,
    note TEXT NOT NULL
  ) STRICT;
  CREATE INDEX notes_by_branch ON notes (branch_id);`;

const SCHEMA_5 = `
  CREATE TABLE scenarios (id INTEGER PRIMARY KEY AUTOINCREMENT, scenario TEXT NOT NULL, changed_at TEXT NOT NULL) STRICT;`;

export const MIGRATIONS: ((database: Database) => unknown)[] = [
  (database) => database.exec(SCHEMA_1),
  toSchema2,
  (database) => database.exec(SCHEMA_3),
  (database) => database.exec(SCHEMA_4),
  (database) => database.exec(SCHEMA_5),
];
