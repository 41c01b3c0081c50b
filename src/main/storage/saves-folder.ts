// The app's own saves file, with its automatic backups and the way back from damage.
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@engine/refusal';
import type { Recovery } from '@shared/campaigns';
import { copyDatabase, freeName, isSound, partsOf } from './database';
import { causeOf, corruption, isCorruption } from './failures';
import type { SavedGames } from './saved-games';
import { WatchedFile } from './watched-file';

export const SAVES_FILE = 'games.sqlite';
const BACKUPS_KEPT = 5;
const MINUTE = 60_000;
const BACKUP_AFTER = { start: MINUTE, backup: 10 * MINUTE };

/** The file was missing, and a backup is waiting to be taken or turned down. */
export class AwaitingRecovery extends Refusal {}

const sizeOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Windows cannot move an open file, so there it is copied. */
function moveOrCopy(file: string, target: string): void {
  try {
    fs.renameSync(file, target);
  } catch {
    fs.copyFileSync(file, target);
  }
}

export class SavesFolder {
  readonly file: string;
  private readonly backupFolder: string;
  private opened: WatchedFile | null = null;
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
    return (this.opened ?? this.open()).store;
  }

  /** Null when all is well. A file that is gone or empty while backups or its log remain was lost, and is not a new one. */
  recovery(): Recovery | null {
    if (this.opened || sizeOf(this.file) > 0) return null;
    const backups = this.backups();
    if (backups.length === 0 && !this.setAsideIn && sizeOf(`${this.file}-wal`) === 0) return null;
    const backup = backups.find(isSound);
    return { setAside: this.setAsideIn, backupAt: backup ? fs.statSync(backup).mtime.toISOString() : null };
  }

  /** Throws as SQLite would if the open file has been harmed from outside, so that no choice is saved into it. */
  verify(): void {
    const harm = this.opened?.harm();
    if (!harm) return;
    try {
      // A deleted file can still be read through the open connection, up to the last choice.
      if (harm === 'gone') this.copy();
    } catch {
      // The earlier backups remain.
    }
    throw corruption(`the saves file is ${harm}`);
  }

  /** Whether the file is open, and any damage in it is among the games' steps. */
  isUsable(): boolean {
    return this.opened !== null && !this.opened.harm() && this.opened.hasSoundTables();
  }

  /** Moves the damaged file and its log to a folder of their own, where nothing writes to them again. */
  setAside(): void {
    const files = partsOf(this.file).filter((file) => fs.existsSync(file));
    const day = new Date().toISOString().slice(0, 10);
    const folder = freeName((suffix) => path.join(this.folder, `damaged-${day}${suffix}`));
    try {
      if (files.length === 0) return;
      fs.mkdirSync(folder);
      // Before closing, which would write the log into the damaged file.
      for (const file of files) moveOrCopy(file, path.join(folder, path.basename(file)));
    } finally {
      this.release();
    }
    for (const file of files) fs.rmSync(file, { force: true });
    this.setAsideIn = folder;
  }

  /** Starts again from the newest sound backup, or from nothing. */
  recover(fromBackup: boolean): void {
    if (!this.recovery()) throw new Refusal('The saved games need no restoring.');
    const backup = fromBackup ? this.backups().find(isSound) : undefined;
    if (fromBackup && !backup) throw new Refusal('There is no backup to restore.');
    // A log left beside a lost file would be replayed into the restored one.
    this.setAside();
    if (backup) {
      const draft = `${this.file}.part`;
      try {
        fs.writeFileSync(draft, fs.readFileSync(backup), { flush: true });
        fs.renameSync(draft, this.file);
      } finally {
        fs.rmSync(draft, { force: true });
      }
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
    this.verify();
    if (this.changes() !== this.backedUpChanges) this.copy();
  }

  /** Throws if the last backup fails, and closes the file all the same. */
  close(): void {
    try {
      this.verify();
    } catch (error) {
      if (isCorruption(error)) this.setAside();
    }
    try {
      this.backUp();
    } finally {
      this.release();
    }
  }

  private changes(): number {
    const row = this.opened?.store.sql.get<{ changes: number }>('SELECT total_changes() AS changes');
    return row?.changes ?? this.backedUpChanges;
  }

  private copy(): void {
    const { sql } = this.store;
    this.backupDue = performance.now() + BACKUP_AFTER.backup;
    // They are numbered, because the clock can be put back.
    const older = this.backups();
    const number = Number(/(\d+)\.sqlite$/.exec(older[0] ?? '')?.[1] ?? 0) + 1;
    fs.mkdirSync(this.backupFolder, { recursive: true });
    copyDatabase(sql.database, path.join(this.backupFolder, `games-${String(number).padStart(6, '0')}.sqlite`));
    this.backedUpChanges = this.changes();
    for (const backup of older.slice(BACKUPS_KEPT - 1)) fs.rmSync(backup);
  }

  /** Closes the file, and takes no backup. */
  release(): void {
    this.opened?.close();
    this.opened = null;
  }

  private open(): WatchedFile {
    try {
      fs.mkdirSync(this.folder, { recursive: true });
    } catch (error) {
      throw new Refusal(`The saves folder ${this.folder} cannot be made: ${causeOf(error)}.`);
    }
    [this.opened, this.setAsideIn, this.backedUpChanges] = [new WatchedFile(this.file), null, 0];
    return this.opened;
  }

  /** Newest first. */
  private backups(): string[] {
    const isFolder = fs.statSync(this.backupFolder, { throwIfNoEntry: false })?.isDirectory();
    const names = isFolder ? fs.readdirSync(this.backupFolder) : [];
    return names
      .filter((name) => /^games-\d{6}\.sqlite$/.test(name))
      .sort()
      .reverse()
      .map((name) => path.join(this.backupFolder, name));
  }
}
