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
     played_at TEXT NOT NULL
   ) STRICT;
   CREATE TABLE steps (
     game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
     step INTEGER NOT NULL,
     choice TEXT,
     events TEXT NOT NULL,
     state BLOB NOT NULL,
     checkpoint INTEGER,
     PRIMARY KEY (game_id, step)
   ) STRICT;
   CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
];

function prepare(database: Database): void {
  const number = (pragma: string) => database.pragma(pragma, { simple: true }) as number;
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && number('application_id') !== APPLICATION_ID) throw new Error('it belongs to another program');
  if (number('user_version') > MIGRATIONS.length) throw new Error('it was saved by a newer version of Yavin Tabletop');

  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  if (number('user_version') === MIGRATIONS.length) return;
  const migrate = database.transaction(() => {
    for (const migration of MIGRATIONS.slice(number('user_version'))) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  migrate.immediate();
}

export function openDatabase(file: string): Database {
  let database: Database | undefined;
  try {
    database = new Sqlite(file);
    prepare(database);
    return database;
  } catch (error) {
    database?.close();
    throw new Refusal(`The saved games in ${file} cannot be opened: ${messageOf(error)}.`);
  }
}
