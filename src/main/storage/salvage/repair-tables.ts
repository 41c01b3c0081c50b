// Makes salvaged tables whole, with what the backups still have, and says what is lost for good.
import { count, listed } from '@shared/words';
import { GAME_IDS, gameById } from '../../games/registry';
import { orNull, readJson } from '../failures';
import { branchesOf, holdersSchema, type CampaignRow, type GameRow } from '../rows';
import type { Sql } from '../sql';
import { repairGame } from './repair-game';
import { borrowSteps } from './repair-steps';
import { hasSetup, isWhole } from './check-game';
import type { SalvagedTables } from './read-tables';

/** The backups, newest first. Each is read only if it is needed. */
export type EarlierCopies = (() => SalvagedTables)[];

type Row = Record<string, unknown>;

/** Each table but the steps, parents first. An id can be used again, so a parent must also match in a second column. */
const TABLES: { table: string; words: string; parent?: [key: string, table: string, match: string] }[] = [
  { table: 'campaigns', words: 'campaigns' },
  { table: 'games', words: 'games', parent: ['campaign_id', 'campaigns', 'created_at'] },
  { table: 'branches', words: 'branches', parent: ['game_id', 'games', 'created_at'] },
  { table: 'save_points', words: 'save points', parent: ['branch_id', 'branches', 'game_id'] },
  { table: 'notes', words: 'notes in the logs', parent: ['branch_id', 'branches', 'game_id'] },
  { table: 'squads', words: 'squads' },
  { table: 'scenarios', words: 'scenarios' },
  { table: 'settings', words: 'settings' },
];

const rowIn = <Shape = Row>(sql: Sql, table: string, id: unknown) =>
  sql.get<Shape>(`SELECT * FROM ${table} WHERE id = ?`, id);

/** Fills only the damaged tables, so that what was deleted stays deleted. Gives the borrowed branches' ids. */
function borrowRows({ sql, damaged }: SalvagedTables, older: EarlierCopies): Set<number> {
  const branches = new Set<number>();
  for (const { table, parent } of TABLES.filter((each) => damaged.has(each.table))) {
    for (const read of older) {
      const backup = read();
      const hasParent = (row: Row) => {
        if (!parent) return true;
        const [key, parents, match] = parent;
        const own = rowIn(sql, parents, row[key]);
        return own !== undefined && own[match] === (rowIn(backup.sql, parents, row[key]) ?? own)[match];
      };
      for (const row of backup.sql.all<Row>(`SELECT * FROM ${table}`))
        if (hasParent(row) && sql.insertIfNew(table, row) && table === 'branches') branches.add(Number(row.id));
      if (!backup.damaged.has(table)) break;
    }
  }
  return branches;
}

/** Copies what a game lacks from each backup in turn, until one has the game whole or is from before it began. */
function borrowGame(sql: Sql, game: GameRow, older: EarlierCopies): void {
  for (const read of older) {
    const backup = read();
    const copy = rowIn<GameRow>(backup.sql, 'games', game.id);
    if (copy ? copy.created_at !== game.created_at : !backup.damaged.has('games')) return;
    if (copy && !hasSetup(game)) game.setup = copy.setup;
    sql.run('UPDATE games SET setup = ? WHERE id = ?', game.setup, game.id);
    for (const { id, holders } of branchesOf(backup.sql, game.id)) {
      const own = branchesOf(sql, game.id).find((branch) => branch.id === id);
      if (own && !readJson(holdersSchema, own.holders))
        sql.run('UPDATE branches SET holders = ? WHERE id = ?', holders, id);
    }
    borrowSteps(sql, game.id, backup.sql);
    if (copy && isWhole(backup.sql, game.id)) return;
  }
}

function titleOf(sql: Sql, { id, game, campaign_id }: GameRow): string {
  const earlier = sql.all('SELECT 1 FROM games WHERE campaign_id = ? AND id < ?', campaign_id, id).length;
  const campaign = rowIn<CampaignRow>(sql, 'campaigns', campaign_id)?.name;
  return `Game ${earlier + 1} of “${campaign}” (${gameById(game).shortTitle})`;
}

/** Gives how many games left steps behind, but no set-up to play them with. */
function dropOrphans(sql: Sql): number {
  const orphaned = sql.all('SELECT DISTINCT game_id FROM steps WHERE game_id NOT IN (SELECT id FROM games)').length;
  for (const table of ['steps', 'branches'])
    sql.run(`DELETE FROM ${table} WHERE game_id NOT IN (SELECT id FROM games)`);
  for (const table of ['save_points', 'notes'])
    sql.run(`DELETE FROM ${table} WHERE branch_id NOT IN (SELECT id FROM branches)`);
  return orphaned;
}

/** Afterwards every game in it is whole. Gives a sentence for each thing that is lost, or may be. */
export function repairTables(tables: SalvagedTables, older: EarlierCopies): string[] {
  const { sql, damaged } = tables;
  return sql.transaction(() => {
    const borrowed = borrowRows(tables, older);
    sql.run(
      `INSERT INTO campaigns SELECT campaign_id, 'Recovered campaign ' || campaign_id, '[]', min(created_at), NULL, 0
       FROM games WHERE campaign_id NOT IN (SELECT id FROM campaigns) GROUP BY campaign_id`,
    );
    const orphaned = dropOrphans(sql);

    // The game with the latest step is repaired last, and so stays the one that Continue opens.
    const games = sql
      .all<GameRow>('SELECT * FROM games ORDER BY (SELECT max(id) FROM steps WHERE game_id = games.id)')
      .filter(({ id, game }) => GAME_IDS.includes(game) && (damaged.has('branches') || !isWhole(sql, id)))
      .map((row) => ({ row, title: titleOf(sql, row) }));
    // All borrowing comes first, since a repair gives out ids that a backup's steps may have.
    for (const { row } of games) borrowGame(sql, row, older);
    const lost = games.flatMap(({ row, title }) => {
      const clauses = orNull(() => repairGame(sql, row, damaged.has('branches') ? borrowed : null));
      if (clauses && isWhole(sql, row.id)) return clauses.length > 0 ? `${title}: ${clauses.join('; ')}.` : [];
      sql.run('DELETE FROM games WHERE id = ?', row.id);
      return `${title} is lost, since its set-up cannot be read.`;
    });
    dropOrphans(sql);

    if (orphaned > 0) lost.push(`The set-up of ${count(orphaned, 'game')} is lost, and the game with it.`);
    const unsure = TABLES.filter(({ table }) => damaged.has(table)).map(({ words }) => words);
    const since = older.length > 0 ? 'were saved or changed since the newest backup' : 'were on the damaged pages';
    if (unsure.length === TABLES.length)
      lost.push(
        older.length > 0
          ? `Anything that was saved since the newest backup may be lost.`
          : 'There is no backup, so all that could not be read is lost.',
      );
    else if (unsure.length > 0) lost.push(`Any ${listed(unsure)} that ${since} may be lost.`);
    return lost;
  });
}
