// The app's own saves file, with its automatic backups and the way back from damage.
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@engine/refusal';
import type { Recovery } from '@shared/campaigns';
import Sqlite from 'better-sqlite3';
import { copyDatabase, freeName } from './database';
import { causeOf } from './failures';
import { SavedGames } from './saved-games';

export const SAVES_FILE = 'games.sqlite';
const BACKUPS_KEPT = 5;
const MINUTE = 60_000;
const BACKUP_AFTER = { start: MINUTE, backup: 10 * MINUTE };

/** The file was missing, and a backup is waiting to be taken or turned down. */
export class AwaitingRecovery extends Refusal {}

function isSound(file: string): boolean {
  try {
    const database = new Sqlite(file, { readonly: true });
    try {
      return fs.statSync(file).size > 0 && database.pragma('quick_check', { simple: true }) === 'ok';
    } finally {
      database.close();
    }
  } catch {
    return false;
  }
}

export class SavesFolder {
  readonly file: string;
  private readonly backupFolder: string;
  private opened: SavedGames | null = null;
  private setAsideIn: string | null = null;
  private backedUpChanges = 0;
  private backupDue = performance.now() + BACKUP_AFTER.start;

  constructor(readonly folder: string) {
    this.file = path.join(folder, SAVES_FILE);
    this.backupFolder = path.join(folder, 'backups');
  }

  /** Opened on first use, so that a file which cannot be opened is reported in the window, and tried again. */
  get store(): SavedGames {
    if (!this.opened && this.recovery()) throw new AwaitingRecovery('The saved games need attention first.');
    return this.opened ?? this.open();
  }

  /** Null when all is well. A file that is gone or empty while backups remain was lost, and is not a new one. */
  recovery(): Recovery | null {
    if (this.opened || fs.statSync(this.file, { throwIfNoEntry: false })?.size) return null;
    const backup = this.backups().find(isSound);
    if (!backup && !this.setAsideIn) return null;
    return { setAside: this.setAsideIn, backupAt: backup ? fs.statSync(backup).mtime.toISOString() : null };
  }

  /** Moves the damaged file and its log to a folder of their own, where nothing writes to them again. */
  setAside(): void {
    this.opened?.close();
    this.opened = null;
    const files = ['-wal', '-shm', ''].map((suffix) => this.file + suffix).filter((file) => fs.existsSync(file));
    if (files.length === 0) return;
    const day = new Date().toISOString().slice(0, 10);
    const folder = freeName((suffix) => path.join(this.folder, `damaged-${day}${suffix}`));
    fs.mkdirSync(folder);
    for (const file of files) fs.renameSync(file, path.join(folder, path.basename(file)));
    this.setAsideIn = folder;
  }

  /** Starts again from the newest sound backup, or from nothing. */
  recover(fromBackup: boolean): void {
    if (!this.recovery()) throw new Refusal('The saved games need no restoring.');
    // A log left beside a lost file would be replayed into the restored one.
    this.setAside();
    const backup = fromBackup ? this.backups().find(isSound) : undefined;
    if (fromBackup && !backup) throw new Refusal('There is no backup to restore.');
    if (backup) {
      fs.writeFileSync(`${this.file}.part`, fs.readFileSync(backup), { flush: true });
      fs.renameSync(`${this.file}.part`, this.file);
    } else if (fs.existsSync(this.backupFolder)) {
      // Otherwise the new file's backups would soon push out the only copies of the old games.
      fs.renameSync(
        this.backupFolder,
        freeName((suffix) => `${this.backupFolder}-old${suffix}`),
      );
    }
    this.open();
  }

  backUpIfDue(): void {
    if (performance.now() >= this.backupDue) this.backUp();
  }

  /** Does nothing if nothing has been saved since the last one. */
  backUp(): void {
    const { sql } = this.opened ?? {};
    const changes = sql?.get<{ changes: number }>('SELECT total_changes() AS changes')?.changes;
    if (!sql || !changes || changes === this.backedUpChanges) return;
    this.backupDue = performance.now() + BACKUP_AFTER.backup;
    // They are numbered, because the clock can be put back.
    const older = this.backups();
    const number = Number(/(\d+)\.sqlite$/.exec(older[0] ?? '')?.[1] ?? 0) + 1;
    fs.mkdirSync(this.backupFolder, { recursive: true });
    copyDatabase(sql.database, path.join(this.backupFolder, `games-${String(number).padStart(6, '0')}.sqlite`));
    this.backedUpChanges = changes;
    for (const backup of older.slice(BACKUPS_KEPT - 1)) fs.rmSync(backup);
  }

  close(): void {
    try {
      this.backUp();
    } finally {
      this.opened?.close();
      this.opened = null;
    }
  }

  private open(): SavedGames {
    try {
      fs.mkdirSync(this.folder, { recursive: true });
    } catch (error) {
      throw new Refusal(`The saves folder ${this.folder} cannot be made: ${causeOf(error)}.`);
    }
    [this.opened, this.setAsideIn, this.backedUpChanges] = [new SavedGames(this.file), null, 0];
    return this.opened;
  }

  /** Newest first. */
  private backups(): string[] {
    const names = fs.existsSync(this.backupFolder) ? fs.readdirSync(this.backupFolder) : [];
    return names
      .filter((name) => /^games-\d{6}\.sqlite$/.test(name))
      .sort()
      .reverse()
      .map((name) => path.join(this.backupFolder, name));
  }
}
