// The set-up of a dogfight.
import { z } from 'zod';
import { MAX_SEED } from '../play';
import { bySide } from '../schema-parts';
import { MAX_ROUND_LIMIT } from './mission';
import { MAX_SEATS } from './setup';
import { squadSchema } from './squad';

/** DF-2. */
export const USUAL_POINTS = 100;
export const POINTS_RANGE = { min: 12, max: 300 };
const SEAT_LIMITS = `a side has 1 to ${MAX_SEATS} seats`;

export const dogfightSetupSchema = z.strictObject({
  /** Each side has one squad, of either faction (DF-3): a squad itself, the id of a ready-made one, or "random". */
  squads: bySide(z.union([z.string().max(80), squadSchema])),
  /** A side's ships are shared out among its seats. */
  seats: bySide(z.int().min(1, SEAT_LIMITS).max(MAX_SEATS, SEAT_LIMITS)),
  /** Random squads come from this in place of the game's seed, so they can be seen before it starts. */
  squadSeed: z.int().min(0).max(MAX_SEED).optional(),
  points: z.int().min(POINTS_RANGE.min).max(POINTS_RANGE.max),
  /** DF-10. */
  rounds: z.int().min(1).max(MAX_ROUND_LIMIT).nullable(),
  /** DF-12. */
  halfPoints: z.boolean(),
});
export type DogfightSetup = z.infer<typeof dogfightSetupSchema>;
