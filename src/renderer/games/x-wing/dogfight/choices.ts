// What is chosen on a dogfight's set-up screen, and the set-up that it makes.
import { SIDES, type Side } from '@shared/play';
import { bySide } from '@shared/schema-parts';
import { DEFAULT_DOGFIGHT, RANDOM_OF, dogfightSetupSchema, type ReadyMade } from '@shared/x-wing/dogfight';
import type { SavedSquad, Squad } from '@shared/x-wing/squad';
import { z } from 'zod';

const { points, rounds, halfPoints, scatter } = dogfightSetupSchema.shape;

/** A squad is the number of a saved one, or the id of a ready-made or a random one. */
export const choicesSchema = z.object({
  points,
  rounds,
  halfPoints,
  scatter,
  squads: bySide(z.union([z.string(), z.int()])),
});
export type Choices = z.infer<typeof choicesSchema>;
export type SquadPick = Choices['squads'][Side];

export const USUAL_CHOICES = choicesSchema.parse(DEFAULT_DOGFIGHT);

export const isRandom = (pick: SquadPick): boolean => SIDES.some((faction) => RANDOM_OF[faction] === pick);

export interface Shelf {
  saved: SavedSquad[];
  readyMade: ReadyMade[];
}

/** A squad that has gone since it was picked gives way to the side's usual one. */
export function pickOf({ squads }: Choices, side: Side, { saved, readyMade }: Shelf): SquadPick {
  const pick = squads[side];
  return isRandom(pick) || [...saved, ...readyMade].some(({ id }) => id === pick) ? pick : USUAL_CHOICES.squads[side];
}

export const squadFor = (pick: SquadPick, { saved }: Shelf): Squad | string =>
  saved.find(({ id }) => id === pick)?.squad ?? String(pick);
