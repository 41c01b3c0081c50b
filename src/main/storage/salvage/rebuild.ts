// Works out, in memory, the newest state of everything that a saves file and its backups hold between them.
import type { Backups } from '../backups';
import { orNull } from '../failures';
import type { CampaignRow } from '../rows';
import { SavedGames } from '../saved-games';
import { pack } from '../sharing/packing';
import { unpack } from '../sharing/unpacking';
import type { Sql } from '../sql';
import { repairTables, type EarlierCopies } from './repair-tables';
import { salvageTables, type SalvagedTables } from './read-tables';

export interface Rebuilt {
  /** Close it when it has been copied. */
  sql: Sql;
  lost: string[];
  wasBehind: boolean;
}

/** Adds whatever only `other` has, as an import would. It may be another computer's file, with the same ids. */
function mergeInto(sql: Sql, other: Sql): void {
  const [ours, theirs] = [new SavedGames('', sql), new SavedGames('', other)];
  for (const { id, deleted_at } of other.all<CampaignRow>('SELECT * FROM campaigns ORDER BY recency')) {
    const bundle = pack(theirs, id);
    const arrived = unpack(ours, bundle, ours.campaigns.findSame(bundle));
    if (arrived.isNew) ours.campaigns.setDeleted(arrived.id, deleted_at !== null);
  }
  for (const squad of other.all<object>('SELECT name, side, ships, changed_at FROM squads')) {
    const isKnown = sql.get('SELECT 1 FROM squads WHERE name = @name AND side = @side AND ships = @ships', squad);
    if (!isKnown) sql.insert('squads', squad);
  }
  for (const row of other.all<{ scenario: string }>('SELECT scenario, changed_at FROM scenarios')) {
    if (!sql.get('SELECT 1 FROM scenarios WHERE scenario = ?', row.scenario)) sql.insert('scenarios', row);
  }
}

/** `earlier` are the file's backups, newest first. Given `backups`, a file that is behind them is merged in. */
export function rebuild(file: string, earlier: string[], backups?: Backups): Rebuilt {
  const read = new Map<string, SalvagedTables>();
  const open = (name: string) => read.get(name) ?? read.set(name, salvageTables(name)).get(name);
  // A backup that is not ours, or is from a newer version, counts as one of which nothing can be read.
  const older: EarlierCopies = earlier.map((name) => () => orNull(() => open(name)) ?? salvageTables(''));
  const present = salvageTables(file);
  const canTellAge = !present.damaged.has('settings') && !present.damaged.has('campaigns');
  const [newest] = older;
  const wasBehind = canTellAge && backups?.areAheadOf(present.sql) === true;
  const lost = repairTables(present, older);
  if (!wasBehind || !newest) return { sql: present.sql, lost, wasBehind };
  const ahead = newest();
  lost.push(...repairTables(ahead, older.slice(1)));
  mergeInto(ahead.sql, present.sql);
  lost.push('Anything that was saved since the newest backup, and is in neither file, is lost.');
  return { sql: ahead.sql, lost: [...new Set(lost)], wasBehind };
}
