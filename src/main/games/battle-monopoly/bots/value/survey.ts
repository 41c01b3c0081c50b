// A table, reduced to the figures that the chances of winning are worked out from.
import type { Deed, Player, Table } from '@shared/battle-monopoly/table';
import type { Play } from '../../rules/state';
import type { SPREAD, WEIGHTS } from './weights';

export type Features = typeof WEIGHTS;
export type Position = Pick<Play, 'table' | 'stack'>;

/** One player's part of a survey. */
export interface Account {
  player: Player;
  features: Features;
  /** Allies share a number, and `allies` counts them, himself included. */
  team: number;
  allies: number;
  funds: number;
  /** How far the best enemy fleet is to be feared, from 0 to 1, and the same of his own. */
  threat: number;
  menace: number;
}

/** A property that has an owner. */
export interface Holding {
  space: number;
  deed: Deed;
  owner: Account;
  /** What it charges a visitor who has no modifier. */
  rent: number;
  /** The units that its owner has in its region. */
  guards: number;
}

export interface Survey {
  table: Table;
  rounds: number;
  /** What a dollar a round is worth, in all and over the next few rounds, and the first as a part of its most. */
  long: number;
  short: number;
  time: number;
  accounts: Account[];
  holdings: Holding[];
  bySpace: (Holding | undefined)[];
  spread: typeof SPREAD;
}
