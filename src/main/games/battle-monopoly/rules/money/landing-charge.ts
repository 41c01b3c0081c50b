// What landing on a space would cost a player, for warnings and suggestions (BR-21 to BR-24).
import { STARSHIPS, spaceAt } from '@shared/battle-monopoly/board';
import { hasAbility, type CharacterId } from '@shared/battle-monopoly/characters';
import { playerIn, type CardId, type Player, type Table } from '@shared/battle-monopoly/table';
import { heldAs, itemOf } from '../drawing/belongings';
import { owned, ownerOf } from '../property/holdings';
import { rentFor, rentOnRoll, type Visit } from '../property/prices';

export const dockingTaxOn = (table: Table, id: CharacterId): number =>
  owned(table, id, STARSHIPS).length * table.settings.dockingTax;

export const dockingWaiverOf = (player: Player): CardId | undefined =>
  heldAs(player, 'dockingPass') ?? itemOf(player, 'handComputer');

/** A card that can cancel the charge is taken to be used. `roll` sets a utility's rent. */
export function landingCharge(table: Table, id: CharacterId, space: number, roll: number, visit?: Visit): number {
  const { kind } = spaceAt(space);
  if (kind === 'bounty') return hasAbility(id, 'bountyClaim') ? 0 : table.settings.bounty;
  if (kind === 'dockingTax') return dockingWaiverOf(playerIn(table, id)) ? 0 : dockingTaxOn(table, id);
  if ((ownerOf(table, space) ?? id) === id) return 0;
  return rentOnRoll(rentFor(table, id, space, visit), roll);
}
