// The open saves file. SQLite works from its cache and its log, and would go on saving into a ruined or deleted file.
import fs from 'node:fs';
import { Refusal } from '@engine/refusal';
import { retryWhileHeld } from './disk';
import { cannotOpenFile, corruption, unlessCorrupt } from './failures';
import { MAGIC } from './salvage/pages';
import { SavedGames } from './saved-games';

const SMALLEST_PAGE = 512;
/** These belong to no one game. The steps are left out, since damage there can be one game's alone. */
const SHARED_TABLES = ['campaigns', 'games', 'branches', 'save_points', 'notes', 'settings', 'squads', 'scenarios'];

const inodeOf = (file: string) => fs.statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

export class WatchedFile {
  readonly store: SavedGames;
  /** It is kept open, because closing any handle on a file drops SQLite's locks on it. */
  private readonly handle: number;
  private seen: fs.BigIntStats;
  private readonly log: bigint | undefined;

  constructor(private readonly file: string) {
    const undo: (() => void)[] = [];
    try {
      // SQLite would open a read-only file with no error, and could not write even once the file was made writable.
      this.handle = retryWhileHeld(() => fs.openSync(file, fs.constants.O_RDWR | fs.constants.O_CREAT, 0o644));
      undo.push(() => fs.closeSync(this.handle));
      this.checkHeaderAndSize();
      this.store = new SavedGames(file);
      undo.push(() => this.store.close());
      if (!this.hasSoundTables()) throw corruption('its tables are damaged');
      this.seen = fs.fstatSync(this.handle, { bigint: true });
      this.log = inodeOf(`${file}-wal`);
    } catch (error) {
      undo.reverse().forEach((step) => step());
      throw error instanceof Refusal ? error : cannotOpenFile(file, error);
    }
  }

  /** Usually costs one `stat`. It was `replaced` if its log was too, as in another program's repair. */
  outsideChange(): 'gone' | 'replaced' | 'damaged' | null {
    const now = fs.statSync(this.file, { bigint: true, throwIfNoEntry: false });
    if (now?.ino !== this.seen.ino) return now?.size && inodeOf(`${this.file}-wal`) !== this.log ? 'replaced' : 'gone';
    if (now.size === this.seen.size && now.mtimeNs === this.seen.mtimeNs) return null;
    // The cache would hide what has changed.
    this.store.sql.database.pragma('shrink_memory');
    // Only another program's VACUUM shortens a sound file.
    if (!this.hasHeader() || (now.size < this.seen.size && !this.store.sql.passes('quick_check(1)'))) return 'damaged';
    this.seen = now;
    return null;
  }

  close(): void {
    this.store.close();
    fs.closeSync(this.handle);
  }

  /** Whether what all games share is sound. */
  private hasSoundTables(): boolean {
    const reaches = (end: string) => unlessCorrupt(() => this.store.sql.get(`SELECT ${end}(id) FROM steps`));
    return (
      ['min', 'max'].some(reaches) && SHARED_TABLES.every((table) => this.store.sql.passes(`quick_check(${table})`))
    );
  }

  private checkHeaderAndSize(): void {
    const { size } = fs.fstatSync(this.handle);
    if (size > 0 && !this.hasHeader()) throw corruption('file is not a database');
    // With a log, a full disk may have cut a page short that the log still holds.
    if (size % SMALLEST_PAGE > 0 && !fs.existsSync(`${this.file}-wal`)) throw corruption('it is cut short');
  }

  private hasHeader(): boolean {
    const start = Buffer.alloc(MAGIC.length);
    fs.readSync(this.handle, start, 0, start.length, 0);
    return start.equals(MAGIC);
  }
}
