// BR-86: what counts at a round limit.
import { sum } from '@engine/statistics';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { buildCost, priceOf } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { deedIn, playerIn, type Table } from '@shared/battle-monopoly/table';
import { totalOf, type Part } from '@shared/parts';
import type { Side } from '@shared/play';
import { owned, unitsIn } from '../property/holdings';

export const propertyWorth = (table: Table, spaces: number[]): number =>
  sum(spaces.map((space) => (deedIn(table, space).isMortgaged ? mortgageValue(table, space) : priceOf(table, space))));

export function netWorthParts(table: Table, id: CharacterId): Part[] {
  const properties = owned(table, id);
  return [
    { label: 'cash', amount: playerIn(table, id).cash },
    { label: 'property', amount: propertyWorth(table, properties) },
    { label: 'units', amount: sum(properties.map((space) => unitsIn(deedIn(table, space)) * buildCost(table, space))) },
  ];
}

export const netWorth = (table: Table, id: CharacterId): number => totalOf(netWorthParts(table, id));

/** BR-87: for each member that the side began with. */
export function worthPerHead(table: Table, side: Side): number {
  const members = table.players.filter(({ id }) => sideOf(id) === side);
  return sum(members.map(({ id }) => netWorth(table, id))) / members.length;
}
