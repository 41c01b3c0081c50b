import { z } from 'zod';
import { MAX_SEED, type Seat, type SeatId, type Side } from '../play';
import { squadSchema, type Squad } from './squad';
import { MAX, type TrenchMap } from './table';

export const REBEL_SQUADS = ['luke', 'wedge', 'han', 'garven'] as const;
export type RebelSquad = (typeof REBEL_SQUADS)[number];
export type SquadId = RebelSquad | 'tie' | 'vader';

/** On each side. */
export const MIN_SEATS = 2;
export const MAX_SEATS = MAX.seats / 2;
const SEAT_LIMITS = `a side has ${MIN_SEATS} to ${MAX_SEATS} seats`;
/** The size at which a new player has an even game against `cadet`, on either side. */
export const QUICK_SEATS = 2;

/** TR-2. */
export const USUAL_ROUNDS = 10;
export const ROUND_RANGE = { min: 5, max: 20 };
const ROUND_LIMITS = `a game has ${ROUND_RANGE.min} to ${ROUND_RANGE.max} rounds`;
/** TR-13: the latest that Han arrives. */
export const HAN_ROUND = 5;
/** RU-56: he never misses more than half of a short game. */
export const usualHanRound = (rounds = USUAL_ROUNDS): number => Math.min(HAN_ROUND, Math.ceil(rounds / 2));
const HAN_LIMITS = 'Han arrives in a round from 1 to the last';
export const TURRET_CHOICES = ['all', 'surface', 'trench', 'none'] as const;

/** TR-53 and RU-54 to RU-57. A rule that is left out is played as written. */
const houseRules = {
  hardTurrets: z.boolean(),
  rounds: z.int(ROUND_LIMITS).min(ROUND_RANGE.min, ROUND_LIMITS).max(ROUND_RANGE.max, ROUND_LIMITS).optional(),
  /** Which of the map's turrets are there. */
  turrets: z.enum(TURRET_CHOICES).optional(),
  tiesReturn: z.boolean().optional(),
  /** Whether it really is a map is for the main process to say. Without one, it is the map for three seats a side. */
  map: z.custom<TrenchMap>().optional(),
};

/** A game of preset squads. */
export const setupSchema = z.strictObject({
  rebels: z
    .array(z.enum(REBEL_SQUADS))
    .min(MIN_SEATS, SEAT_LIMITS)
    .max(MAX_SEATS, SEAT_LIMITS)
    .refine((squads) => new Set(squads).size === squads.length, 'each Rebel seat takes a different squad'),
  imperialSeats: z.int().min(MIN_SEATS, SEAT_LIMITS).max(MAX_SEATS, SEAT_LIMITS),
  hanRound: z.int(HAN_LIMITS).min(1, HAN_LIMITS).optional(),
  ...houseRules,
});
export type Setup = z.infer<typeof setupSchema>;
/** Which squads are at the table. */
export type Presets = Pick<Setup, 'rebels' | 'imperialSeats'>;

export function defaultSetup(rebelSeats = 3, imperialSeats = 3): Omit<Setup, 'map'> {
  return { rebels: REBEL_SQUADS.slice(0, rebelSeats), imperialSeats, hardTurrets: false };
}

/** RU-4: each side's seats in order. Vader's is always the last Imperial one. */
export function presetSeatIds({ rebels, imperialSeats }: Presets): Record<Side, SeatId[]> {
  const ties = Array.from({ length: imperialSeats - 1 }, (_, index) => `tie${index + 1}`);
  return { rebels, imperials: [...ties, 'vader'] };
}

/** In place of a squad: one drawn from the seed, legal beside the rest of its side. */
export const RANDOM = 'random';

export const MIN_CUSTOM_SEATS = 1;
const CUSTOM_SEAT_LIMITS = `a side has ${MIN_CUSTOM_SEATS} to ${MAX_SEATS} seats`;

const squadsOfSide = z
  .array(z.union([z.literal(RANDOM), squadSchema], `a seat takes a squad or "${RANDOM}"`))
  .min(MIN_CUSTOM_SEATS, CUSTOM_SEAT_LIMITS)
  .max(MAX_SEATS, CUSTOM_SEAT_LIMITS);

/** RU-9: a game of players' own squads, one for each seat. */
export const customSetupSchema = z.strictObject({
  squads: z.strictObject({ rebels: squadsOfSide, imperials: squadsOfSide }),
  /** Random squads come from this in place of the game's seed, so they can be seen before it starts. */
  squadSeed: z.int().min(0).max(MAX_SEED).optional(),
  ...houseRules,
});
export type CustomSetup = z.infer<typeof customSetupSchema>;

export type AnySetup = Setup | CustomSetup;
export const isCustom = (setup: AnySetup): setup is CustomSetup => 'squads' in setup;

/** A seat as the set-up screen describes it. */
export interface SeatSummary extends Seat {
  /** `chassis` is the name of the ship's type, and `model` its id. */
  ships: { pilot: string; chassis: string; model: string; upgrades: string[] }[];
  arrival: string;
  /**
   * A custom game's squad, unless it has yet to be drawn. In a dogfight, a side's first seat has the side's whole squad.
   * `problems` are its part in why the game cannot start.
   */
  own?: { squad: Squad; points: number; problems: string[] };
}
