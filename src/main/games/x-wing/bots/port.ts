// The shot at the port: how a ship can pay for it, and its chance of winning.
import { isRunAtPort } from '@shared/x-wing/mission';
import { PORT, type Ship, type Table } from '@shared/x-wing/table';
import { cardThat, firesByFocus } from '../rules/stats';
import { torpedoesOn } from '../scenarios/trench-run/port';
import { isAtPort } from '../scenarios/trench-run/zones';

/** Those that could win the game. With no port to hit, a torpedo is an ordinary weapon. */
export const portTorpedoes = (table: Table, ship: Ship): number => (isRunAtPort(table) ? torpedoesOn(ship) : 0);

/** A focus token lasts only the round, so it counts only once the ship is there. */
export const hasFocusForPort = (table: Table, ship: Ship): boolean =>
  isAtPort(table, ship) && torpedoesOn(ship) > 0 && ship.tokens.focus > 0 && firesByFocus(ship);

export const canPayForPort = (table: Table, ship: Ship): boolean =>
  ship.locks.includes(PORT) || hasFocusForPort(table, ship);

/** At the port, whether its action is free for one more die: a focus will pay for the shot, or a free lock will follow. */
export function canSpareAction(table: Table, ship: Ship): boolean {
  if (!isAtPort(table, ship) || torpedoesOn(ship) === 0) return false;
  const freeActionCard = cardThat(ship, 'aroundFreeAction');
  const locksNext =
    freeActionCard !== undefined && !ship.primed.includes(freeActionCard.id) && !cardThat(ship, 'barsActionBar');
  return locksNext || hasFocusForPort(table, ship);
}

/** MAP-7: the chance of winning with the torpedo's modifier alone, by Stay on Target tokens. */
const CHANCES = [0.09, 0.31, 0.53, 0.7, 0.81, 0.88];

export const roughPortChance = (tokens: number): number => CHANCES[Math.min(tokens, CHANCES.length - 1)] ?? 0;
