// A campaign apart from any database: rows point to each other by position, and blobs are as they were stored.
import { titleSchema } from '@shared/campaigns';
import { MAX_SEED, choiceSchema } from '@shared/play';
import { z } from 'zod';
import { holdersSchema, peopleSchema, resultSchema } from '../rows';

export const MAX_STEPS = 200_000;

const place = z.int().min(0).max(MAX_STEPS);
const round = z.int().min(0).max(1_000_000);
const time = z.iso.datetime();

/** Stops at the first bad item. Zod's own array reports them all, and a million reports would fill the memory. */
const listOf = <Item>(item: z.ZodType<Item>, min: number, max: number) =>
  z
    .custom<unknown[]>((input) => Array.isArray(input) && input.length >= min && input.length <= max)
    .transform((inputs, { issues }) => {
      const items: Item[] = [];
      for (const [index, input] of inputs.entries()) {
        const parsed = item.safeParse(input);
        if (!parsed.success) {
          issues.push({ code: 'custom', input, path: [index, ...(parsed.error.issues[0]?.path ?? [])] });
          break;
        }
        items.push(parsed.data);
      }
      return items;
    });

/** The blobs are in base64. */
const stepSchema = z.strictObject({
  parent: place.nullable(),
  round,
  marks: z.int().min(0).max(7),
  choice: choiceSchema.nullable(),
  events: z.string(),
  state: z.string(),
});

/** `rank` orders all the campaign's branches by when they were last played. */
const branchSchema = z.strictObject({
  name: titleSchema,
  holders: holdersSchema,
  head: place,
  tip: place,
  result: resultSchema.nullable(),
  playedAt: time,
  rank: place,
});

export const gameSchema = z.strictObject({
  game: z.string().max(80),
  setup: z.json(),
  seed: z.int().min(0).max(MAX_SEED),
  isFriendly: z.boolean(),
  createdAt: time,
  counted: place.nullable(),
  /** A parent comes before its children. */
  steps: listOf(stepSchema, 1, MAX_STEPS),
  branches: listOf(branchSchema, 1, 1000),
  savePoints: listOf(z.strictObject({ name: titleSchema, branch: place, step: place, createdAt: time }), 0, 10_000),
});

export const bundleSchema = z.strictObject({
  name: titleSchema,
  people: peopleSchema,
  createdAt: time,
  games: listOf(gameSchema, 0, 2000),
});

export type Bundle = z.infer<typeof bundleSchema>;
export type BundledGame = z.infer<typeof gameSchema>;

export function whereIn({ issues }: z.ZodError): string {
  const path = issues[0]?.path.join('.').slice(0, 80);
  return path ? ` at "${path}"` : '';
}
