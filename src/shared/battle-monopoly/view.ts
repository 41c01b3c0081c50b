import type { Seat, Side } from '../play';
import type { Table } from './table';

export const PHASES = ['order', 'preMove', 'movement', 'landing', 'action', 'propertyCombat'] as const;
export type Phase = (typeof PHASES)[number] | 'end' | 'over';

export interface View extends Table {
  phase: Phase;
  seats: Seat[];
  /** How many cards each face-down deck holds. */
  deckSizes: Record<'cards' | 'adventures', Record<Side, number>>;
}
