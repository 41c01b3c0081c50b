import { DECLINE, type TrenchOption } from '@shared/trench-run/decision';
import { PORT, type Ship, type Table } from '@shared/trench-run/table';
import { card } from '../cards/registry';
import { lockTargets } from '../rules/locks';
import { piece } from '../rules/pieces';
import { chassisOf, damageOn, torpedoesOn } from '../rules/stats';
import { hasShot } from '../rules/targeting';
import { lockWorth } from './actions';

const healthOf = (ship: Ship) => ship.shields + chassisOf(ship).hull - damageOn(ship);

/** Declining scores 0. An ability with no case of its own costs nothing, and is used. */
export function abilityScore(table: Table, ship: Ship, option: TrenchOption): number {
  const friend = () => piece(table, option.target ?? null);
  switch (option.verb) {
    case DECLINE:
      return 0;
    case 'resolve':
      // A compulsory card may spare a one-use ability.
      return 2;
    case 'lock':
      return lockWorth(table, ship, option.target);
    case 'give-lock':
      return Math.max(...lockTargets(table, friend()).map((target) => lockWorth(table, friend(), target)));
    case 'give-focus': {
      const firesLater = !friend().hadCombatTurn && hasShot(table, friend());
      const atPort = firesLater && friend().locks.includes(PORT);
      return 1 + (firesLater ? 1 : 0) + (atPort ? 2 : 0) + (friend().tokens.focus === 0 ? 1.5 : 0);
    }
    case 'draw-fire':
      return ship.shields > 0 || healthOf(ship) > healthOf(friend()) ? 1 : -1;
    case 'discard':
      if (!option.card || !card(option.card).weapon?.attacksPort) return 0;
      return torpedoesOn(ship) > 1 ? 1 : -1;
    default:
      return 1;
  }
}
