import { existsSync, statSync } from 'node:fs';
import { Refusal, messageOf } from '@engine/refusal';
import Sqlite, { type Database } from 'better-sqlite3';

/** "YAVN", so that another program's database is never written to. */
const APPLICATION_ID = 0x5941564e;

/** Entry n takes the schema from version n to n + 1. Released entries never change. */
const MIGRATIONS = [
  `CREATE TABLE games (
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
   CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
];

const numberOf = (database: Database, pragma: string) => database.pragma(pragma, { simple: true }) as number;

function checkOwner(file: string): void {
  if (!existsSync(file)) return;
  // SQLite takes a one-byte file for an empty one.
  if (statSync(file).size === 1) throw new Error('file is not a database');
  // On closing, a writable connection folds a leftover log into the file, and a read-only one leaves a new log behind.
  const database = new Sqlite(file, { readonly: existsSync(`${file}-wal`) });
  try {
    const [owner, version] = [numberOf(database, 'application_id'), numberOf(database, 'user_version')];
    const isBlank = owner === 0 && version === 0 && !database.prepare('SELECT 1 FROM sqlite_schema').get();
    if (!isBlank && owner !== APPLICATION_ID) throw new Error('it belongs to another program');
    if (version > MIGRATIONS.length) throw new Error('it was saved by a newer version of Yavin Tabletop');
  } finally {
    database.close();
  }
}

function prepare(database: Database): void {
  const version = () => numberOf(database, 'user_version');
  // Rows are about 700 bytes, so a larger page wastes less. It takes effect only in a new file.
  database.pragma('page_size = 8192');
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  if (version() === MIGRATIONS.length) return;
  const migrate = database.transaction(() => {
    for (const migration of MIGRATIONS.slice(version())) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  migrate.immediate();
}

export function openDatabase(file: string): Database {
  let database: Database | undefined;
  try {
    checkOwner(file);
    database = new Sqlite(file);
    prepare(database);
    return database;
  } catch (error) {
    database?.close();
    throw new Refusal(`The saved games in ${file} cannot be opened: ${messageOf(error)}.`);
  }
}
