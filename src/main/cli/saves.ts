// The saved games of a command. They are backed up and repaired just as the window's are.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Refusal } from '@engine/refusal';
import { REPAIR_CAUSES, type Repair } from '@shared/campaigns';
import { SAVES_FILE } from '../storage/backups';
import { isWritable } from '../storage/database';
import { causeOf, isCorruption } from '../storage/failures';
import { rebuild } from '../storage/salvage/rebuild';
import { isSavesFile } from '../storage/salvage/read-tables';
import { SavedGames } from '../storage/saved-games';
import { SavesFolder } from '../storage/saves-folder';
import type { Terminal } from './terminal';

export interface Saves {
  /** Opened on first use, and again after a repair. */
  store(): SavedGames;
  /** Checks the saves, which may repair them, and makes a backup if one is due. A long command calls it as it goes. */
  tend(): void;
  repair(): void;
  /** Runs the work again if it met damage, once that is repaired. */
  repairing<T>(work: () => T | Promise<T>): Promise<T>;
  /** What repairs have lost during this command. */
  lost: string[];
}

/** The id of the branch that was played last. */
export function latestUnfinished(
  saves: Pick<Saves, 'store' | 'tend'>,
  game: string,
  title?: string,
): number | undefined {
  const latest = () => saves.store().latestUnfinished(game, title)?.id;
  // The first look finds any damage to the latest game, which would otherwise be passed over.
  latest();
  saves.tend();
  return latest();
}

export function findCampaign({ campaigns, sql }: SavedGames, wanted: string): number {
  // A name can be a number too, such as a year.
  if (sql.get('SELECT 1 FROM campaigns WHERE CAST(id AS TEXT) = ?', wanted)) return Number(wanted);
  const [id, ...others] = campaigns.named(wanted);
  if (id === undefined) throw new Refusal(`There is no campaign with the number or name "${wanted}".`);
  if (others.length > 0)
    throw new Refusal(`Several campaigns have that name. Give a number: ${[id, ...others].join(', ')}.`);
  return id;
}

/** Where Electron keeps the app's data. The command line runs without Electron's API, so it cannot ask. */
function appFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const bases: Record<string, string | undefined> = {
    win32: APPDATA,
    darwin: path.join(os.homedir(), 'Library/Application Support'),
    linux: XDG_CONFIG_HOME,
  };
  return path.join(bases[process.platform] || path.join(os.homedir(), '.config'), 'Yavin Tabletop');
}

/** SQLite would take an empty name or ":memory:" for a database that is never kept, so the path is made whole. */
export const savesFile = (db?: string): string => path.resolve(db ?? path.join(appFolder(), SAVES_FILE));

function canWrite(file: string): boolean {
  try {
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    return isWritable(file);
  } catch {
    return false;
  }
}

/** `db` is the file that the user named, if any. If `use` meets damage, the saves are repaired and it runs again. */
export async function withSaves(
  terminal: Terminal,
  db: string | undefined,
  access: 'lists' | 'reads' | 'writes',
  use: (saves: Saves) => Promise<void>,
): Promise<void> {
  const [own, file] = [savesFile(), savesFile(db)];
  if (access !== 'writes' && !fs.existsSync(file)) throw new Refusal(`There are no saved games in ${file}.`);

  const lost: string[] = [];
  const onRepair = (repair: Repair) => {
    lost.push(...repair.lost);
    const where = repair.setAside ? [`The file as it was found is in ${repair.setAside}`] : [];
    for (const line of [REPAIR_CAUSES[repair.found], ...repair.lost, ...where]) terminal.warn(line);
  };
  const folder = new SavesFolder(path.dirname(file), {
    name: path.basename(file),
    isNamed: file !== own,
    onRepair,
    onFreshStart: (backups) => terminal.warn(`${file} starts afresh. The backups of the deleted one are in ${backups}`),
  });
  const backingUp = (work: () => void) => {
    try {
      work();
    } catch (error) {
      terminal.warn(`The automatic backup could not be made: ${causeOf(error)}.`);
    }
  };
  const tend = () => {
    folder.verify();
    backingUp(() => folder.backUpIfDue());
  };

  const repair = () => void folder.repair();

  async function repairing<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      // A refusal means that the file could not be repaired, or is not a saves file.
      if (!isCorruption(error) || error instanceof Refusal) throw error;
      repair();
      return work();
    }
  }

  // SQLite would leave a read-only log beside read-only saves, and could not migrate them, so they are read into memory.
  if (access !== 'writes' && !canWrite(file) && isSavesFile(file)) {
    const copy = rebuild(file, folder.backups.earlierCopies(), folder.backups);
    for (const line of copy.lost) terminal.warn(line);
    const store = new SavedGames(file, copy.sql);
    return use({ store: () => store, tend, repair, repairing, lost: copy.lost }).finally(() => store.close());
  }

  try {
    await repairing(() => use({ store: () => folder.store, tend, repair, repairing, lost }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Error(`${file}: ${causeOf(error)}.`, { cause: error });
  } finally {
    backingUp(() => (access === 'lists' && lost.length === 0 ? folder.release() : folder.close()));
  }
}
