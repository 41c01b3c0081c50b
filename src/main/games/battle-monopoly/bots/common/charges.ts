import { STARSHIPS, spaceAt } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { owned, ownerOf } from '../../rules/holdings';
import { rentFor } from '../../rules/prices';
import { MEAN_FACE } from './dice';

export const MEAN_REPAIR = 10 * MEAN_FACE;
/** Rent leaps at the third fighter, so the first two are judged by where they lead. */
export const RENT_LEAP = 3;

/** The rent or tax due on landing there. */
export function chargeAt(table: Table, id: CharacterId, space: number): number {
  const { kind } = spaceAt(space);
  if (kind === 'dockingTax') return owned(table, id, STARSHIPS).length * table.settings.dockingTax;
  if (kind === 'bounty') return table.settings.bounty;
  if ((ownerOf(table, space) ?? id) === id) return 0;
  const { amount, timesDice = 0 } = rentFor(table, id, space);
  return amount + timesDice * 2 * MEAN_FACE;
}
