// A finished game, looked back on. Every `step` is the replay's, and every chance is a fraction of 1.
import type { Trade } from './battle-monopoly/table';
import type { Point, Pose } from './geometry/plane';
import type { Choice, SeatId, Side } from './play';
import type { CardId, ShipId, Slot } from './x-wing/table';

/** One line of the graph: a side in X-Wing, and a player in Battle Monopoly. */
export interface Contender {
  id: string;
  label: string;
  side: Side;
  seats: SeatId[];
  /** What the dice and cards, and everyone's choices, added in all. With the first chance they make the last. */
  luck: number;
  choices: number;
}

/** The chances from this step until the next point. Each list has one number for each contender, in their order. */
export interface ChancePoint {
  step: number;
  round: number;
  /** That the winner is a Rebel. A draw counts as a half. */
  rebels: number;
  chances: number[];
  /** How much of the change since the point before came from dice and cards. The rest came from choices. */
  luck: number[];
}

/** Where a ship would go, or what it would aim at. With neither `pose` nor `slot`, it stays where it is. */
export interface Ghost {
  ship: ShipId;
  label: string;
  pose?: Pose;
  slot?: Slot;
  /** The zone by which it would enter the trench. */
  enters?: number;
  template?: Point[];
  target?: ShipId;
}

/** A move, with what the table needs to draw it. An X-Wing plan is one move: `set-dials` with all of a seat's dials. */
export interface ReviewedMove extends Pick<Choice, 'option' | 'payload'> {
  label: string;
  /** X-Wing's. Of a plan, only the ship or two whose dials matter most. */
  ghosts?: Ghost[];
  /** Battle Monopoly's. */
  spaces?: number[];
  trade?: Trade;
}

export interface TurningPoint {
  /** The decision is open at this step, with none of a plan's dials set. */
  step: number;
  round: number;
  seat: SeatId;
  /** The person who chose, or null for the computer. */
  person: string | null;
  /** The seat's chance at `step`. */
  chance: number;
  /** What the decision was about, where the labels do not say: "for Luke". */
  about?: string;
  chosen: ReviewedMove;
  /** Null where the search found nothing better, and the moment is here for its swing. */
  better: (ReviewedMove & { reason: string }) | null;
  /** What the chosen move cost, beside `better`. Without one, how far the chance then swung, up or down. */
  difference: number;
  /** All of it, in a sentence or two. */
  text: string;
}

export interface Highlight {
  kind: 'bestMove' | 'bestDeal' | 'costliestRent';
  label: string;
  text: string;
  step: number;
}

export interface Debrief {
  name: string;
  side: Side;
  figures: { id: string; label: string; value: number; isMoney?: true }[];
  /** One that never came about is left out. */
  highlights: Highlight[];
}

export interface PilotDebrief extends Debrief {
  ship: ShipId;
  chassis: CardId;
  fate: 'survived' | 'destroyed' | 'escaped' | 'unused';
}

/** For a person, with all their seats on one side, or for one of the computer's seats. People come first. */
export interface PlayerDebrief extends Debrief {
  seats: SeatId[];
  isPerson: boolean;
  /** Empty in Battle Monopoly. */
  pilots: PilotDebrief[];
}

export interface Review {
  contenders: Contender[];
  /** From step 0 to the last step, which has the true result. A step that changes nothing may be left out. */
  chances: ChancePoint[];
  /** In the order of play. There are three, unless the game had fewer decisions. */
  turningPoints: TurningPoint[];
  debriefs: PlayerDebrief[];
}

/** `done` is a fraction of 1, and never falls. */
export type ReviewState =
  | { status: 'running'; done: number }
  | { status: 'done'; review: Review }
  | { status: 'stopped' }
  | { status: 'failed'; message: string };
