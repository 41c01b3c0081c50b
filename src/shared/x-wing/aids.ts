// Previews and measurements. The main process works them out from a seat's view, with the rules' own functions.
import { z } from 'zod';
import type { Point, Pose, Span } from '../geometry/plane';
import type { Reason, Side } from '../play';
import type { GradeAid } from './grades';
import type { Edge, Standing } from './mission';
import type { CardId, Dial, Difficulty, Maneuver, ShipId, Slot } from './table';
import type { CardFace, Landing, StatParts } from './view';

/** What a move meets besides ships and bombs. Each is left out where it does not apply. */
export interface Passage {
  /** Those that it strikes (DF-14), by their places in the table's list. */
  asteroids?: number[];
  /** So the ship cannot attack (DF-24). */
  endsOnAsteroid?: true;
  /** The edge by which it gets away (SC-4). */
  escapes?: Edge;
}

export interface DialPreview extends Passage {
  dial: Dial;
  label: string;
  /** Null for a trench move. */
  maneuver: Maneuver | null;
  /** The easiest colour that the ship may count it as. */
  difficulty: Difficulty;
  /** Why it cannot be chosen. */
  barred: Reason | null;
  template: Point[];
  pose: Pose | null;
  slot: Slot | null;
  /** The zone that it would enter. */
  enters: number | null;
  note: string | null;
  warnings: Reason[];
  /** The ship would be destroyed. */
  fatal: boolean;
}

/** Chances are fractions of 1. */
export type ShotOdds =
  | { at: 'port'; win: number }
  | {
      at: 'ship';
      /** The chance of losing each number of shields and hull together, up to the most that can happen. */
      damage: number[];
      /** The damage that destroys the target. No more is counted. */
      lethal: number;
      mean: number;
      destroy: number;
      /** Thrown out of the trench alive. Null for a target on the surface. */
      eject: number | null;
      /** A sentence for each choice that was made for a player. */
      assumed: string[];
    };

export interface PortOdds {
  dice: number;
  win: number;
  /** With one more Stay on Target token. */
  winWithMore: number;
}

export interface WeaponSummary {
  name: string;
  /** Such as "4 dice, range 2 to 3, needs a lock". */
  figures: string;
}

export interface ShipAids {
  title: string;
  /** Its name without its number, for where a badge shows that. A surface turret has its letter. */
  callSign: string;
  actionBar: string[];
  parts: StatParts;
  /** How far it can fire outside its arc: 0 if it cannot. */
  allRoundRange: number;
  /** Its primary weapon also fires through a rear arc. */
  rearArc: boolean;
  secondaryWeapons: WeaponSummary[];
  /** A phrase for each thing that has a hold on it now: ion, a lent skill, a card that is primed. */
  conditions: string[];
  landing: Landing | null;
  /** The bombs that would reach it there, and any asteroid that it would be on. */
  landingWarnings: Reason[];
  /** The earliest round in which it could fire at the port; null if it no longer can. Rebels only. */
  portRound?: number | null;
  /** For a Rebel in the trench with a torpedo. */
  portOdds?: PortOdds;
  /** When a ship off the table comes on. */
  arrival: string | null;
  /** A trench turret with an Imperial in its zone. */
  silent: boolean;
  isOnAsteroid?: true;
}

export interface ObjectiveAid {
  side: Side;
  /** Such as "Destroy Vader". */
  text: string;
  standing: Standing;
  /** Ships destroyed, away or still flying, against the number that it takes. The port has none. */
  progress: { done: number; needed: number } | null;
  /** Such as "1 of 3 destroyed". */
  note: string;
}

export interface Aids {
  ships: Record<ShipId, ShipAids>;
  /** Ship ids in activation order, without the ships that an Obsidian has replaced. */
  order: ShipId[];
  /** Every entry of each dial that the viewing side is setting. */
  dials: Record<ShipId, DialPreview[]>;
  /** Pilots, upgrades and damage cards that are in play or could be. */
  cards: Record<CardId, CardFace>;
  /** For each bomb, by the ship that dropped it: its name, what it does, and any ships in its reach. */
  bombs: Record<ShipId, string[]>;
  /** One for each of the mission's, in the same order. */
  objectives: ObjectiveAid[];
  /** All that each side must do, in a line. */
  aims: Record<Side, string>;
  /** DF-11 and DF-12, as things stand. Null where nothing is scored. */
  score: Record<Side, number> | null;
  /** A challenge's, from bronze to gold. Empty in any other game. */
  grades: GradeAid[];
}

const coordinate = z.number().min(-100_000).max(100_000);
const shipId = z.string().max(80);
const point = z.strictObject({ x: coordinate, y: coordinate });
export const placementsSchema = z
  .array(z.strictObject({ ship: shipId, pose: point.extend({ heading: coordinate }) }))
  .min(1)
  .max(64);

/** An asteroid, by its number in DF-5, and where it is to lie. */
export const asteroidChoiceSchema = z.strictObject({ shape: z.int(), pose: point.extend({ heading: coordinate }) });

const end = z.union([shipId, point]);
export type RulerEnd = z.infer<typeof end>;

export const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('ruler'), from: end, to: end }),
  z.strictObject({ type: z.literal('shot'), from: shipId, to: shipId, weapon: shipId.optional() }),
  z.strictObject({ type: z.literal('placements'), placements: placementsSchema }),
  asteroidChoiceSchema.extend({ type: z.literal('asteroid') }),
  z.strictObject({ type: z.literal('roll'), ship: shipId, side: z.enum(['left', 'right']), offset: coordinate }),
  z.strictObject({ type: z.literal('shotOdds') }),
  z.strictObject({ type: z.literal('moves'), revealed: z.string().max(80).optional() }),
  z.strictObject({ type: z.literal('reach'), ship: shipId }),
  z.strictObject({ type: z.literal('plan'), dials: z.record(shipId, z.string().max(80)) }),
]);
export type Question = z.infer<typeof questionSchema>;

export interface Measurement {
  /** Null when the two things are not both on the surface. */
  span: Span | null;
  label: string;
  refusal: Reason | null;
  /** The asteroids across a shot's line (DF-25), by their places in the table's list. */
  obstructedBy?: number[];
}

export interface MovePreview extends Passage {
  template: Point[];
  /** What the option's own warning leaves out, such as the bombs that would reach the ship. */
  warnings: Reason[];
}

export interface Answers {
  ruler: Measurement;
  /** What can never be a target gets the ruler's answer, or null where the ruler has none. */
  shot: Measurement | null;
  placements: Record<ShipId, Reason>;
  /** Why it cannot be placed there, if it cannot. */
  asteroid: Reason | null;
  /** `asteroids` are those that bar it (DF-21). */
  roll: { pose: Pose; refusal: Reason | null; warnings: Reason[]; asteroids?: number[] };
  /** For each shot on offer, or each thing to do with the dice, by option id. */
  shotOdds: Record<string, ShotOdds>;
  /** For each option that moves a ship or drops a bomb, by its id, and for a dial that is revealed but not yet flown. */
  moves: { options: Record<string, MovePreview>; revealed: (MovePreview & { pose: Pose }) | null };
  /** Every entry of a ship's dial, and where its next move would end. It holds only what both sides can see. */
  reach: DialPreview[];
  /** What these dials would do if the asking side set them all. A dial that it cannot set is left out. */
  plan: Record<ShipId, DialPreview>;
}
