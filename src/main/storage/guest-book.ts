// What the saves remember of hosting, so that each device finds its seat again. It is never exported.
import { personSchema } from '@shared/play';
import { settingsSchema } from '@shared/settings';
import { z } from 'zod';
import { readJson } from './failures';
import type { Sql } from './sql';

const SETTING = 'hosting';
const id = z.int().positive();

const guestSchema = z.object({
  id,
  /** Hashes, of its token and of the table key that let it in. */
  token: z.string(),
  key: z.string(),
  /** The name that it last gave. */
  name: personSchema.nullable(),
  /** By a campaign's `created_at`, the name that it plays under there. The seats of that name are its own. */
  names: z.record(z.string(), personSchema),
  isWatching: z.boolean(),
  /** Null until it has chosen its own. */
  routine: settingsSchema.shape.routine.nullable(),
  cover: z.object({ branch: id, by: z.enum(['host', 'computer']) }).nullable(),
});
export type Guest = z.infer<typeof guestSchema>;

const bookSchema = z.object({
  key: z.string(),
  address: z.string().nullable(),
  port: z.int().nullable(),
  publicUrl: z.string().nullable(),
  isLocked: z.boolean(),
  /** The `created_at` of each campaign that is hosted whenever one of its games is open. */
  campaigns: z.array(z.string()),
  /** The one that was here longest ago comes first. */
  guests: z.array(guestSchema),
  /** Who has taken each seat of a game that has not begun. */
  claims: z.record(z.string(), id),
  /** The seats of a game under way that wait for a guest to take them. */
  open: z.object({ branch: id, seats: z.array(z.string()) }).nullable(),
});
export type GuestBook = z.infer<typeof bookSchema>;

/** Null if nobody has ever hosted. */
export const readGuestBook = (sql: Sql): GuestBook | null => readJson(bookSchema, sql.setting(SETTING));

export const writeGuestBook = (sql: Sql, book: GuestBook): void => sql.setSetting(SETTING, book);
