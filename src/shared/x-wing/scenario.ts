// A scenario, whole: the table, the forces and their arrivals, the obstacles, the round limit and the objectives.
import type { Best } from '../challenges';
import type { Pose } from '../geometry/plane';
import { otherSide, type SeatId, type Side } from '../play';
import type { Challenge, Edge } from './mission';
import type { Member } from './squad';
import { MAX, type BaseSize, type Slot, type SquadSeat, type TableMap, type Tokens } from './table';

export interface ScenarioShip extends Member {
  /** In place of its call sign. */
  name?: string;
  /** Where it starts, on the surface or in the trench. With neither, its seat deploys it. */
  pose?: Pose;
  slot?: Slot;
  /** Shields that it has left, and face-down damage cards that it has. */
  shields?: number;
  damage?: number;
  tokens?: Partial<Tokens>;
  /** The name of the ship that it has locked. */
  lock?: string;
}

/** One seat's ships. */
export interface ScenarioSquad extends Omit<SquadSeat, 'id' | 'faction'> {
  /** Without one, seats are `rebel1`, `imperial1` and so on. */
  id?: SeatId;
  ships: ScenarioShip[];
}

/** It names ships as the table does. Without `ships` it means all that it can, and without `count` all of those. */
export type ScenarioObjective =
  | { type: 'destroy' | 'survive'; side: Side; ships?: string[]; count?: number }
  | { type: 'protect'; side: Side; ships?: string[] }
  | { type: 'leave'; side: Side; ships?: string[]; count?: number; edge: Edge }
  | { type: 'port'; side: 'rebels' };

export interface Scenario {
  title: string;
  briefing?: string;
  map: TableMap;
  asteroids: { shape: number; pose: Pose }[];
  rounds: number | null;
  initiative: Side;
  squads: ScenarioSquad[];
  objectives: ScenarioObjective[];
  /** Each zone of the trench has a turret. */
  trenchTurrets: boolean;
  hardTurrets: boolean;
  tiesReturn: boolean;
  challenge?: Challenge;
}

/** The set-up of the game `scenario`. It holds the whole scenario, so that a saved game needs no file. */
export interface ScenarioSetup {
  /** Of a built-in one. */
  id?: string;
  scenario: Scenario;
}

export const seatIdFor = (side: Side, place: number): SeatId =>
  `${side === 'rebels' ? 'rebel' : 'imperial'}${place + 1}`;

/** A reason that a scenario cannot be played. */
export interface ScenarioProblem {
  /** A whole sentence, which names the field. */
  reason: string;
  /** The path to what is wrong in a `Scenario`, such as `['squads', 1, 'ships', 0]`. */
  field: (string | number)[];
}

export interface ScenarioReview {
  problems: ScenarioProblem[];
  /** Each squad's ships: the name that objectives know it by, and its printed figures. */
  squads: { name: string; chassis: string; base: BaseSize; points: number; shields: number; hull: number }[][];
}

/** `id` is a built-in one's name, or the number of a person's own. */
export interface ScenarioListing extends ScenarioReview {
  id: string | number;
  scenario: Scenario;
  /** Of a challenge that has been won. */
  best?: Best;
}

/** What a scenario may hold. */
export const SCENARIO_LIMITS = {
  title: 60,
  briefing: 1000,
  name: 24,
  squadsASide: 4,
  shipsASide: 20,
  asteroids: MAX.asteroids,
};

/** Whose ships an objective is about. */
export const sideNamedBy = ({ type, side }: Pick<ScenarioObjective, 'type' | 'side'>): Side =>
  type === 'destroy' ? otherSide(side) : side;
