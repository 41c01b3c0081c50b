// A campaign apart from any database: rows point to each other by position, and blobs are as they were stored.
import { titleSchema } from '@shared/campaigns';
import { MAX_SEED, choiceSchema } from '@shared/play';
import { z } from 'zod';
import { holdersSchema, peopleSchema, resultSchema } from '../rows';

export const MAX_STEPS = 200_000;

const place = z.int().min(0).max(MAX_STEPS);
const round = z.int().min(0).max(1_000_000);
const time = z.iso.datetime();

const gameSchema = z.strictObject({
  game: z.string().max(80),
  setup: z.json(),
  seed: z.int().min(0).max(MAX_SEED),
  isFriendly: z.boolean(),
  createdAt: time,
  counted: place.nullable(),
  /** A parent comes before its children. The blobs are in base64. */
  steps: z
    .array(
      z.strictObject({
        parent: place.nullable(),
        round,
        marks: z.int().min(0).max(7),
        choice: choiceSchema.nullable(),
        events: z.string(),
        state: z.string(),
      }),
    )
    .min(1)
    .max(MAX_STEPS),
  /** `rank` orders all the campaign's branches by when they were last played. */
  branches: z
    .array(
      z.strictObject({
        name: titleSchema,
        holders: holdersSchema,
        head: place,
        tip: place,
        result: resultSchema.nullable(),
        playedAt: time,
        rank: place,
      }),
    )
    .min(1)
    .max(1000),
  savePoints: z.array(z.strictObject({ name: titleSchema, branch: place, step: place, createdAt: time })).max(10_000),
});

export const bundleSchema = z.strictObject({
  name: titleSchema,
  people: peopleSchema,
  createdAt: time,
  games: z.array(gameSchema).max(2000),
});

export type Bundle = z.infer<typeof bundleSchema>;
export type BundledGame = z.infer<typeof gameSchema>;

export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new Error('it points to something that is not there');
  return item;
}
