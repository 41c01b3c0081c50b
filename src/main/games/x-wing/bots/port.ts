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
const CHANCES = [0.0916, 0.3067, 0.5268, 0.6964, 0.8113, 0.8847, 0.9301];

/** Tokens beyond `mostTokens` add nothing. */
function portTable(decimals: number, mostTokens: number): (tokens: number) => number {
  const chances = CHANCES.map((chance) => Number(chance.toFixed(decimals)));
  return (tokens) => chances[Math.min(tokens, mostTokens)] ?? 0;
}

// Each level's weights go with its own rounding: another would change the games that a seed gives.
export const roughPortChance = portTable(2, 5);
export const finePortChance = portTable(3, 6);
