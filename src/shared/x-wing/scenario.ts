// A scenario, whole: the table, the forces and their arrivals, the obstacles, the round limit and the objectives.
import type { Pose } from '../geometry/plane';
import type { SeatId, Side } from '../play';
import type { Challenge, Edge } from './mission';
import type { Member } from './squad';
import type { Slot, SquadSeat, TableMap, Tokens } from './table';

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
