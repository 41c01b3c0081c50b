// The stress that a ship takes by choice, and when it cannot afford to.
import type { XWingOption } from '@shared/x-wing/decision';
import { lastRound } from '@shared/x-wing/mission';
import type { Ship, Table } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import { card } from '../cards/registry';
import { actionBarOf, mindsStress } from '../rules/stats';

/** A free action that is paid for with stress, as Push the Limit's is. */
export const isPaidWithStress = ({ card: id }: XWingOption): boolean => id !== undefined && !!card(id).aroundFreeAction;

export function stressFrom(ship: Ship, option: XWingOption): number {
  const isForcedRoll = option.verb === 'barrel-roll' && !actionBarOf(ship).includes('barrel-roll');
  return isForcedRoll || option.verb === 'turn' || isPaidWithStress(option) ? 1 : 0;
}

/** Nothing in the trench sheds stress, so a token costs a ship every action that it has yet to take there. */
export const wouldStayStressed = (table: Table, ship: Ship): boolean =>
  ship.slot !== null &&
  ship.slot.zone < trenchOf(table.map).zones &&
  table.round < lastRound(table) &&
  mindsStress(ship);
