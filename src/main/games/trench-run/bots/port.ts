// Ways to pay for the shot at the port.
import { PORT, type Ship, type Table } from '@shared/trench-run/table';
import { cardThat, firesByFocus, torpedoesOn } from '../rules/stats';
import { isAtPort } from '../rules/zones';

/** A focus token lasts only the round, so it counts only once the ship is there. */
export const hasFocusForPort = (table: Table, ship: Ship): boolean =>
  isAtPort(table, ship) && torpedoesOn(ship) > 0 && ship.tokens.focus > 0 && firesByFocus(ship);

export const canPayForPort = (table: Table, ship: Ship): boolean =>
  ship.locks.includes(PORT) || hasFocusForPort(table, ship);

/** At the port, whether its action is free for one more die: a focus will pay for the shot, or a free lock will follow. */
export function canSpareAction(table: Table, ship: Ship): boolean {
  if (!isAtPort(table, ship) || torpedoesOn(ship) === 0) return false;
  const spur = cardThat(ship, 'aroundFreeAction');
  const locksNext = spur !== undefined && !ship.primed.includes(spur.id) && !cardThat(ship, 'barsActionBar');
  return locksNext || hasFocusForPort(table, ship);
}
