// The cash that it keeps back for the rents ahead.
import { STARSHIPS, ahead, spaceAt } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { sum } from '../rules/dice';
import { owned, ownerOf } from '../rules/holdings';
import { rentFor } from '../rules/prices';
import { LONGEST_ROLL, MEAN_FACE } from './odds';

/** For cards, fines and bail. */
const POCKET_MONEY = 120;
/** Mortgages can cover the rest of a bad landing. */
const OF_WORST_CHARGE = 0.5;
const OF_ALL_CHARGES = 0.1;

/** The rent or tax due on landing there. */
export function chargeAt(table: Table, id: CharacterId, space: number): number {
  const { kind } = spaceAt(space);
  if (kind === 'dockingTax') return owned(table, id, STARSHIPS).length * table.settings.dockingTax;
  if (kind === 'bounty') return table.settings.bounty;
  if ((ownerOf(table, space) ?? id) === id) return 0;
  const { amount, timesDice = 0 } = rentFor(table, id, space);
  return amount + timesDice * 2 * MEAN_FACE;
}

export function reserveOf(table: Table, { id, space }: Player): number {
  const charges = Array.from({ length: LONGEST_ROLL }, (_, step) => chargeAt(table, id, ahead(space, step + 1)));
  return POCKET_MONEY + OF_WORST_CHARGE * Math.max(...charges) + OF_ALL_CHARGES * sum(charges);
}

export const spareCash = (table: Table, player: Player): number => player.cash - reserveOf(table, player);
