import { z } from 'zod';
import type { Seat } from '../play';

export const REBEL_SQUADS = ['luke', 'wedge', 'han', 'garven'] as const;
export type RebelSquad = (typeof REBEL_SQUADS)[number];
export type SquadId = RebelSquad | 'tie' | 'vader';

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;
const SEAT_LIMITS = `a side has ${MIN_SEATS} to ${MAX_SEATS} seats`;

export const setupSchema = z.strictObject({
  rebels: z
    .array(z.enum(REBEL_SQUADS))
    .min(MIN_SEATS, SEAT_LIMITS)
    .max(MAX_SEATS, SEAT_LIMITS)
    .refine((squads) => new Set(squads).size === squads.length, 'each Rebel seat takes a different squad'),
  imperialSeats: z.int().min(MIN_SEATS, SEAT_LIMITS).max(MAX_SEATS, SEAT_LIMITS),
  hardTurrets: z.boolean(),
});
export type Setup = z.infer<typeof setupSchema>;

export function defaultSetup(rebelSeats = 3, imperialSeats = 3): Setup {
  return { rebels: REBEL_SQUADS.slice(0, rebelSeats), imperialSeats, hardTurrets: false };
}

/** A seat as the set-up screen describes it. */
export interface SeatSummary extends Seat {
  ships: { pilot: string; chassis: string; upgrades: string[] }[];
  arrival: string;
}
