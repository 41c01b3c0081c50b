import type { Pose } from '../geometry/plane';
import type { Part } from '../parts';
import type { Decision, Option } from '../play';
import type { Edge } from './mission';
import type { Asteroid, Bomb, CardId, Dial, Face, Maneuver, Placement, Pool, Regions, ShipId, Slot } from './table';

export type DecisionKind =
  | 'initiative'
  | 'asteroid'
  | 'edge'
  | 'deploy'
  | 'patrol'
  | 'plan'
  | 'order'
  | 'slot'
  | 'action'
  | 'attack'
  | 'dice'
  | 'ability';

/** An option with what it is about, for the table to preview and for bots to weigh. */
export interface XWingOption extends Option {
  /** What it does: `focus`, `lock`, `attack`, `reroll`, `decline` and so on. */
  verb: string;
  /** The card that offers it. */
  card?: CardId;
  /** The card that its label already names. */
  namedCard?: CardId;
  ship?: ShipId;
  target?: ShipId;
  /** Where `ship` would end up. */
  pose?: Pose;
  /** The boost or Daredevil turn that would take it there. */
  maneuver?: Maneuver;
  slot?: Slot;
  /** The token that it would drop. */
  bomb?: Bomb;
  /** The ships that it would send on patrol. */
  ships?: ShipId[];
  dial?: Dial;
  placements?: Placement[];
  /** The asteroid as it would lie. */
  asteroid?: Asteroid;
  edge?: Edge;
  weapon?: CardId;
  /** A focus token stands in for the lock that the weapon needs. */
  byFocus?: true;
  /** `nth` is which of the ship's attacks this turn it is, from 1. */
  shot?: { range: number; parts: Record<Pool, Part[]>; nth: number };
  /** The dice that it would change or reroll, by position. */
  dice?: number[];
  /** The face that each of them would be turned to. A reroll has none. */
  becomes?: Face[];
  /** For a barrel roll: which way, how far forward, the most that `offset` may be, and a label without the offset. */
  roll?: { side: 'left' | 'right'; offset: number; limit: number; label: string };
}

export interface XWingDecision extends Decision<XWingOption> {
  kind: DecisionKind;
  /** The ship that it is about. */
  ship?: ShipId;
  /** The dice being modified. */
  pool?: Pool;
  /** Where ships may be deployed. */
  regions?: Regions;
  /** The asteroids that are yet to be placed. */
  shapes?: number[];
}

export const DECLINE = 'decline';
export const SET_DIALS = 'set-dials';
export const COMMIT = 'commit';
export const PLACE = 'place';
