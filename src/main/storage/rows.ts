// The tables' rows, the JSON in their columns, and the queries that several files share.
import { MAX_PEOPLE } from '@shared/campaigns';
import { SIDES, holderSchema, personSchema } from '@shared/play';
import { z } from 'zod';
import type { Sql } from './sql';

export interface CampaignRow {
  id: number;
  name: string;
  people: string;
  created_at: string;
  deleted_at: string | null;
}

export interface GameRow {
  id: number;
  campaign_id: number;
  game: string;
  setup: string;
  seed: number;
  friendly: number;
  counted_branch: number | null;
  created_at: string;
}

export interface BranchRow {
  id: number;
  game_id: number;
  name: string;
  holders: string;
  head: number;
  tip: number;
  round: number;
  result: string | null;
  played_at: string;
  recency: number;
}

export interface StepRow {
  id: number;
  parent: number | null;
  step: number;
  round: number;
  marks: number;
  choice: string | null;
  events: Buffer;
  state: Buffer;
  checkpoint: number | null;
}

export interface SavePointRow {
  id: number;
  branch_id: number;
  step_id: number;
  name: string;
  created_at: string;
}

const seat = z.string().min(1).max(80);

export const holdersSchema = z.record(seat, holderSchema);
export const peopleSchema = z.array(personSchema).max(MAX_PEOPLE);
/** See `liftResult`. */
export const resultSchema = z.strictObject({
  winner: z.enum([...SIDES, 'draw']),
  seats: z.array(seat).max(16),
  ending: z.string().max(80).optional(),
  reason: z.string().max(500),
  version: z.int().min(1).optional(),
});
export type StoredResult = z.infer<typeof resultSchema>;

/** The bits of `steps.marks`. */
export const MARKS = { reveals: 1, isSecret: 2, isAutomatic: 4 } as const;

export const FIRST_BRANCH = 'Main line';

/** In the order in which they were written. */
export const stepsOf = (sql: Sql, game: number): StepRow[] =>
  sql.all<StepRow>('SELECT * FROM steps WHERE game_id = ? ORDER BY id', game);

export const branchesOf = (sql: Sql, game: number): BranchRow[] =>
  sql.all<BranchRow>('SELECT * FROM branches WHERE game_id = ? ORDER BY id', game);

export const savePointRowsOf = (sql: Sql, game: number): SavePointRow[] =>
  sql.all<SavePointRow>(
    'SELECT save_points.* FROM branches JOIN save_points ON branches.id = branch_id WHERE game_id = ? ORDER BY save_points.id',
    game,
  );

/** Campaigns and branches are ordered by one counter, `recency`, because the clock can tie or be put back. */
export const latestRecency = (sql: Sql): number =>
  sql.get<{ top: number | null }>('SELECT max(recency) AS top FROM campaigns')?.top ?? 0;

/** Gives the counter's new value. */
export function markAsPlayedLast(sql: Sql, campaign: number): number {
  const recency = latestRecency(sql) + 1;
  sql.run('UPDATE campaigns SET recency = ? WHERE id = ?', recency, campaign);
  return recency;
}

/** SQL for a scenario's own title, which is null for any other game and for a damaged set-up. */
export const OWN_TITLE = `iif(json_valid(setup), CAST(setup ->> '$.scenario.title' AS TEXT), NULL)`;
export type GameNames = { game: string; title: string | null };
