// The cash that it keeps back for the rents ahead.
import { sum } from '@engine/statistics';
import { ahead } from '@shared/battle-monopoly/board';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { LONGEST_ROLL } from '../../rules/dice';
import { chargeAt } from '../common/charges';

/** For cards, fines and bail. */
const POCKET_MONEY = 120;
/** Mortgages can cover the rest of a bad landing. */
const OF_WORST_CHARGE = 0.5;
const OF_ALL_CHARGES = 0.1;

function reserveOf(table: Table, { id, space }: Player): number {
  const charges = Array.from({ length: LONGEST_ROLL }, (_, step) => chargeAt(table, id, ahead(space, step + 1)));
  return POCKET_MONEY + OF_WORST_CHARGE * Math.max(...charges) + OF_ALL_CHARGES * sum(charges);
}

export const spareCash = (table: Table, player: Player): number => player.cash - reserveOf(table, player);
