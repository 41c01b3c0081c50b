// What the saves remember of hosting, so that each device finds its seat again. It is never exported.
import { SIDES, personSchema } from '@shared/play';
import { settingsSchema } from '@shared/settings';
import { z } from 'zod';
import { readJson } from './failures';
import type { Sql } from './sql';

const SETTING = 'hosting';
const id = z.int().positive();

const guestSchema = z.object({
  id,
  /** A hash of it. */
  token: z.string(),
  /** The name that it last gave. */
  name: personSchema.nullable(),
  /** By a campaign's `created_at`, the name that it plays under there. The seats of that name are its own. */
  names: z.record(z.string(), personSchema),
  /** For each campaign, the branches that were under way when it took that name. There the name is someone else's. */
  strangerAt: z.record(z.string(), z.array(id)),
  /** It has been shown this side's dials, so it keeps to that side for the round under any name. */
  bound: z.object({ branch: id, round: z.int(), side: z.enum(SIDES) }).nullable(),
  isWatching: z.boolean(),
  /** Null until it has chosen its own. */
  routine: settingsSchema.shape.routine.nullable(),
  cover: z.object({ branch: id, by: z.enum(['host', 'computer']) }).nullable(),
});
export type Guest = z.infer<typeof guestSchema>;

const bookSchema = z.object({
  key: z.string(),
  /** Hashes of the keys before it, which still do for the guests who are known. */
  formerKeys: z.array(z.string()),
  address: z.string().nullable(),
  port: z.int().nullable(),
  publicUrl: z.string().nullable(),
  isLocked: z.boolean(),
  /** The `created_at` of each campaign that is hosted whenever one of its games is open. */
  campaigns: z.array(z.string()),
  /** The one that was here longest ago comes first. */
  guests: z.array(guestSchema),
  /** No id is given twice, or a late click could remove the wrong guest. */
  lastId: z.int(),
  /** Who has taken each seat of a game that has not begun. */
  claims: z.record(z.string(), id),
  /** Which game that is, and when its last seat was taken. */
  claimed: z.object({ game: z.string(), campaign: z.string().nullable(), at: z.number() }).nullable(),
  /** The seats of a game under way that wait for a guest to take them, each for as long as it has this name. */
  open: z.object({ campaign: z.string(), branch: id, seats: z.record(z.string(), personSchema) }).nullable(),
});
export type GuestBook = z.infer<typeof bookSchema>;

/** Null if nobody has ever hosted. */
export const readGuestBook = (sql: Sql): GuestBook | null => readJson(bookSchema, sql.setting(SETTING));

export const writeGuestBook = (sql: Sql, book: GuestBook): void => sql.setSetting(SETTING, book);

/** The other branches of this one's campaign that can still be played. */
export const otherBranchesInPlay = (sql: Sql, { id, campaignId }: { id: number; campaignId: number }): number[] =>
  sql
    .all<{ id: number }>(
      `SELECT branches.id FROM branches JOIN games ON games.id = game_id
       WHERE campaign_id = ? AND branches.id <> ? AND result IS NULL`,
      campaignId,
      id,
    )
    .map((row) => row.id);
