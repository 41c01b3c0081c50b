import fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { NEWER_VERSION, cannotOpenFile, corruption } from './failures';
import { MIGRATIONS } from './migrations';

/** "YAVN", so that another program's database is never written to. */
const APPLICATION_ID = 0x5941564e;

export const SCHEMA_VERSION = MIGRATIONS.length;

/** A database is these files together: itself, its log and the log's index. */
export const partsOf = (file: string): string[] => [file, `${file}-wal`, `${file}-shm`];

const numberOf = (database: Database, pragma: string) => database.pragma(pragma, { simple: true }) as number;

function checkOwner(file: string): void {
  if (!fs.existsSync(file)) return;
  // SQLite takes a one-byte file for an empty one.
  if (fs.statSync(file).size === 1) throw new Sqlite.SqliteError('file is not a database', 'SQLITE_NOTADB');
  // On closing, a writable connection folds a leftover log into the file, and a read-only one leaves a new log behind.
  const database = new Sqlite(file, { readonly: fs.existsSync(`${file}-wal`) });
  try {
    const [owner, version] = [numberOf(database, 'application_id'), numberOf(database, 'user_version')];
    const hasTables = database.prepare('SELECT 1 FROM sqlite_schema').get();
    if ((owner !== 0 || version !== 0 || hasTables) && owner !== APPLICATION_ID)
      throw new Error('it belongs to another program');
    if (version > SCHEMA_VERSION) throw new Error(NEWER_VERSION);
  } finally {
    database.close();
  }
}

/** Whether a closed copy is ours and whole. */
export function isSound(file: string): boolean {
  try {
    const database = new Sqlite(file, { readonly: true });
    try {
      const isOurs = numberOf(database, 'application_id') === APPLICATION_ID;
      return isOurs && database.pragma('integrity_check(1)', { simple: true }) === 'ok';
    } finally {
      database.close();
    }
  } catch {
    return false;
  }
}

/** A damaged file fails here, and is never taken for a backup. A half-made copy never has the name. */
export function copyDatabase(database: Database, file: string): void {
  const draft = `${file}.part`;
  fs.rmSync(draft, { force: true });
  try {
    database.prepare('VACUUM INTO ?').run(draft);
    // Indexes are copied as they stand, damage and all.
    if (!isSound(draft)) throw corruption('its copy is not sound');
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** The first name that is free, so that no earlier copy is overwritten. */
export function freeName(nameFor: (suffix: string) => string): string {
  for (let attempt = 1; ; attempt++) {
    const name = nameFor(attempt === 1 ? '' : `-${attempt}`);
    if (!fs.existsSync(name)) return name;
  }
}

/** A migration that fails is tried again at each request, and equal copies must not fill the disk. */
function backUpSchema(database: Database, version: number): void {
  const names: string[] = [];
  const copy = freeName((suffix) => {
    const name = `${database.name}.schema-${version}${suffix}.backup`;
    names.push(name);
    return name;
  });
  copyDatabase(database, copy);
  const previous = names.at(-2);
  if (previous && fs.readFileSync(previous).equals(fs.readFileSync(copy))) fs.rmSync(copy);
}

function prepare(database: Database): void {
  const version = () => numberOf(database, 'user_version');
  // Rows are about 700 bytes, so a larger page wastes less. It takes effect only in a new file.
  database.pragma('page_size = 8192');
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  if (version() === SCHEMA_VERSION) return;
  if (version() > 0) backUpSchema(database, version());
  const migrate = database.transaction(() => {
    for (const migration of MIGRATIONS.slice(version())) migration(database);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${SCHEMA_VERSION}`);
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
    throw cannotOpenFile(file, error);
  }
}
