// The set-up of a dogfight.
import { z } from 'zod';
import { MAX_SEED, otherSide, type Side } from '../play';
import { bySide } from '../schema-parts';
import { MAX_ROUND_LIMIT } from './mission';
import { MAX_SEATS, RANDOM } from './setup';
import { squadSchema, type SavedSquad } from './squad';
import type { Face } from './table';

/** DF-4: who chooses the initiative, after one side has rolled for it. */
export const chooserAfter = ({ side, face }: { side: Side; face: Face }): Side =>
  face === 'hit' || face === 'crit' ? side : otherSide(side);

/** DF-2. */
export const USUAL_POINTS = 100;
/** For a game of about ten minutes. */
export const SMALL_POINTS = 50;
/** The least buys a ship of either faction, and the most still fits along an edge. */
export const POINTS_RANGE = { min: 20, max: 300 };

/** In place of a squad: a random one of this faction. Plain `RANDOM` is of the side's own. */
export const RANDOM_OF: Record<Side, string> = { rebels: `${RANDOM}-rebels`, imperials: `${RANDOM}-imperials` };

const between = (min: number, max: number, limits: string) => z.int(limits).min(min, limits).max(max, limits);

export const pointsSchema = between(
  POINTS_RANGE.min,
  POINTS_RANGE.max,
  `a side has ${POINTS_RANGE.min} to ${POINTS_RANGE.max} points`,
);

export const dogfightSetupSchema = z.strictObject({
  /** Each side has one squad, of either faction (DF-3): a squad itself, the id of a ready-made one, or a random one. */
  squads: bySide(
    z.union([z.string().max(80), squadSchema], `a side takes a squad, a ready-made squad's id or "${RANDOM}"`),
  ),
  /** A side's ships are shared out among its seats. */
  seats: bySide(between(1, MAX_SEATS, `a side has 1 to ${MAX_SEATS} seats`)),
  /** Random squads come from this in place of the game's seed, so they can be seen before it starts. */
  squadSeed: z.int().min(0).max(MAX_SEED).optional(),
  points: pointsSchema,
  /** DF-10. */
  rounds: between(1, MAX_ROUND_LIMIT, `the limit is 1 to ${MAX_ROUND_LIMIT} rounds, or null for none`).nullable(),
  /** DF-12. */
  halfPoints: z.boolean(),
  /** DF-30: the asteroids are scattered from the seed, and nobody places them. */
  scatter: z.boolean().optional(),
});
export type DogfightSetup = z.infer<typeof dogfightSetupSchema>;

export const DEFAULT_DOGFIGHT: DogfightSetup = {
  squads: { rebels: 'red-aces', imperials: 'vaders-wing' },
  seats: { rebels: 1, imperials: 1 },
  points: USUAL_POINTS,
  rounds: null,
  halfPoints: false,
};

/** A ready-made squad, as it is fitted to some total. */
export interface ReadyMade extends Pick<SavedSquad, 'squad' | 'pilots' | 'points'> {
  id: string;
  /** How it flies. */
  blurb: string;
}
