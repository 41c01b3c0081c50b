// Moves a campaign between the tables and a bundle.
import { messageOf } from '@engine/refusal';
import { at } from '../at';
import type { BranchRow, GameRow, SavePointRow, StepRow } from '../rows';
import type { SavedGames } from '../saved-games';
import { jsonOrNull, type Sql } from '../sql';
import { isCheckpoint } from '../state-codec';
import { MAX_STEPS, type Bundle, type BundledGame } from './bundle';

function placesOf(rows: { id: number }[]): (id: number) => number {
  const places = new Map(rows.map(({ id }, place) => [id, place]));
  return (id) => {
    const place = places.get(id);
    if (place === undefined) throw new Error('its steps are missing');
    return place;
  };
}

function packGame(sql: Sql, row: GameRow, rankOf: (branch: number) => number): BundledGame {
  const steps = sql.all<StepRow>('SELECT * FROM steps WHERE game_id = ? ORDER BY id', row.id);
  const branches = sql.all<BranchRow>('SELECT * FROM branches WHERE game_id = ? ORDER BY id', row.id);
  const points = sql.all<SavePointRow>(
    'SELECT save_points.* FROM branches JOIN save_points ON branches.id = branch_id WHERE game_id = ? ORDER BY save_points.id',
    row.id,
  );
  if (steps.some(({ id, parent }) => parent !== null && parent >= id)) throw new Error('its steps are out of order');
  const [stepAt, branchAt] = [placesOf(steps), placesOf(branches)];
  return {
    game: row.game,
    setup: JSON.parse(row.setup),
    seed: row.seed,
    isFriendly: row.friendly > 0,
    createdAt: row.created_at,
    counted: row.counted_branch === null ? null : branchAt(row.counted_branch),
    steps: steps.map(({ parent, round, marks, choice, events, state }) => ({
      parent: parent === null ? null : stepAt(parent),
      round,
      marks,
      choice: JSON.parse(choice ?? 'null'),
      events: events.toString('base64'),
      state: state.toString('base64'),
    })),
    branches: branches.map(({ id, name, holders, head, tip, result, played_at }) => ({
      name,
      holders: JSON.parse(holders),
      head: stepAt(head),
      tip: stepAt(tip),
      result: JSON.parse(result ?? 'null'),
      playedAt: played_at,
      rank: rankOf(id),
    })),
    savePoints: points.map(({ name, branch_id, step_id, created_at }) => ({
      name,
      branch: branchAt(branch_id),
      step: stepAt(step_id),
      createdAt: created_at,
    })),
  };
}

/** A game that cannot be read is an `Error` in its place, so that it does not hold back the others. */
export function pack(
  { sql, campaigns }: SavedGames,
  id: number,
  onlyGame: number | null = null,
): Omit<Bundle, 'games'> & { games: (BundledGame | Error)[] } {
  // One transaction, so that a game being played elsewhere is caught at one moment.
  sql.database.exec('BEGIN');
  try {
    const { name, created_at: createdAt } = campaigns.row(id);
    const rankOf = placesOf(
      sql.all(
        'SELECT branches.id FROM games JOIN branches ON games.id = game_id WHERE campaign_id = ? ORDER BY recency, branches.id',
        id,
      ),
    );
    const games = sql
      .all<GameRow>('SELECT * FROM games WHERE campaign_id = ? AND id = coalesce(?, id) ORDER BY id', id, onlyGame)
      .map((row) => {
        try {
          return packGame(sql, row, rankOf);
        } catch (error) {
          return new Error(messageOf(error));
        }
      });
    return { name, people: campaigns.people(id), createdAt, games };
  } finally {
    // Nothing was written, and a commit would fail after a damaged page had been met.
    if (sql.database.inTransaction) sql.database.exec('ROLLBACK');
  }
}

function unpackGame(
  sql: Sql,
  campaign: number,
  { game, setup, seed, isFriendly, createdAt, counted, ...parts }: BundledGame,
): void {
  const gameId = sql.insert('games', {
    campaign_id: campaign,
    game,
    setup: JSON.stringify(setup),
    seed,
    friendly: Number(isFriendly),
    created_at: createdAt,
  });
  const steps: { id: number; step: number; base: number; round: number }[] = [];
  for (const { parent: place, round, marks, choice, events, state } of parts.steps) {
    const parent = place === null ? null : at(steps, place);
    const step = parent ? parent.step + 1 : 0;
    const checkpoint = parent && !isCheckpoint(step) ? parent.base : null;
    const blobs = { events: Buffer.from(events, 'base64'), state: Buffer.from(state, 'base64') };
    const id = sql.insert('steps', {
      game_id: gameId,
      parent: parent?.id ?? null,
      step,
      round,
      marks,
      checkpoint,
      choice: jsonOrNull(choice),
      ...blobs,
    });
    steps.push({ id, step, base: checkpoint ?? id, round });
  }
  const branches = parts.branches.map(({ name, holders, head, tip, result, playedAt, rank }) =>
    sql.insert('branches', {
      game_id: gameId,
      name,
      holders: JSON.stringify(holders),
      head: at(steps, head).id,
      tip: at(steps, tip).id,
      round: at(steps, head).round,
      result: jsonOrNull(result),
      played_at: playedAt,
      // Below every branch played here, so that Continue still opens the game that was last played.
      recency: rank - MAX_STEPS,
    }),
  );
  if (counted !== null) sql.run('UPDATE games SET counted_branch = ? WHERE id = ?', at(branches, counted), gameId);
  for (const { name, branch, step, createdAt: created_at } of parts.savePoints) {
    sql.insert('save_points', { branch_id: at(branches, branch), step_id: at(steps, step).id, name, created_at });
  }
}

/** Always a new campaign, whole or not at all. Gives its id. */
export function unpack({ sql, campaigns }: SavedGames, { name, people, createdAt, games }: Bundle): number {
  return sql.transaction(() => {
    const id = campaigns.create(name, people, createdAt);
    for (const game of games) unpackGame(sql, id, game);
    return id;
  });
}
