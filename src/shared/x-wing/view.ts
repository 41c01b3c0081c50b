import type { Pose } from '../geometry/plane';
import type { SeatId, Side } from '../play';
import type { Part } from '../parts';
import type { CardId, Dial, Ship, ShipId, Table } from './table';
import type { Wing } from './wingman';

export const PHASES = ['deployment', 'planning', 'activation', 'combat', 'end'] as const;
export type Phase = (typeof PHASES)[number] | 'over';

/** Where a ship leaving the trench is put (RU-17). */
export interface Landing {
  pose: Pose;
  /** The slot's own pose, before any shift. */
  origin: Pose;
  shifted: boolean;
  touching: ShipId[];
}

/** A ship with the figures that its cards add up to. */
export interface ShipView extends Ship {
  chassis: CardId;
  skill: number;
  attack: number;
  agility: number;
  hull: number;
  damage: number;
  maxShields: number;
  torpedoes: number;
}

export interface View extends Table {
  phase: Phase;
  /** How the game ended, once it has. */
  ending?: string;
  winner?: Side | 'draw';
  /** Whose secrets this view holds. */
  side: Side | null;
  /** Whose ships each side flies (DF-3). */
  factions: Record<Side, Side>;
  ships: ShipView[];
  turrets: ShipView[];
  /** The viewing side's dials that are not yet revealed. */
  dials: Record<ShipId, Dial>;
  committed: SeatId[];
  /** The active ship has revealed its dial, and is being asked something before it flies it. */
  isAboutToMove: boolean;
  /** Only in the view that the host gives a bot whose side has people or orders. */
  wing?: Wing;
}

export interface CardFace {
  name: string;
  text: string;
  /** Such as "Astromech", or a damage card's trait. */
  kind: string;
}

export type StatParts = Record<'attack' | 'agility', Part[]>;
