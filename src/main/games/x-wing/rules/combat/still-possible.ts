// RU-53: what could still happen this round, which tells whether an offer is worth stopping for.
import type { Ship, Table } from '@shared/x-wing/table';
import { hooksFor } from '../../scenarios/hooks';
import { isOffSurface } from '../../scenarios/terms';
import { outlastsDamage } from '../damage/removal';
import { centreOf, isFarFrom, otherFriendsWithin } from '../measuring';
import { piecesInPlay } from '../pieces';
import { healthOf, reactsTo } from '../stats';
import { aimByPosition, weaponIdsOf, weaponOf, whyNeverTarget } from './targeting';

/** In Combat a ship moves only by a card of its own, or by being thrown back onto the surface. */
const mayShift = (ship: Ship) => isOffSurface(ship) || reactsTo(ship, 'afterAttack');

const isYetToFire = (table: Table, ship: Ship) =>
  !ship.hadCombatTurn && (ship.id !== table.attack?.attacker || reactsTo(ship, 'extraAttack'));

/** Judged by position alone, since Biggs may be destroyed first and a focus may stand in for a lock. */
function mayYetFireAt(table: Table, attacker: Ship, target: Ship): boolean {
  if (!isYetToFire(table, attacker) || whyNeverTarget(attacker, target)) return false;
  const ruling = hooksFor(table).mayYetFireAt?.(attacker, target);
  if (ruling !== undefined) return ruling;
  if ((mayShift(attacker) || mayShift(target)) && !isFarFrom(table, attacker, centreOf(table, target))) return true;
  return weaponIdsOf(attacker).some((id) => !aimByPosition(table, attacker, target.id, weaponOf(attacker, id)).refusal);
}

/** Whether the ship could still attack or be attacked in this Combat phase. */
export function mayYetFight(table: Table, ship: Ship): boolean {
  if (hooksFor(table).sites?.(table, ship).length && isYetToFire(table, ship)) return true;
  return piecesInPlay(table).some((other) => mayYetFireAt(table, ship, other) || mayYetFireAt(table, other, ship));
}

/** Whether this damage is sure to take the ship off the table, whatever cards are dealt or used. */
export function isFatal(table: Table, ship: Ship, { hits, crits }: { hits: number; crits: number }): boolean {
  if (outlastsDamage(table, ship) || reactsTo(ship, 'cardDealt')) return false;
  const helpers = otherFriendsWithin(table, ship, 1).filter((friend) => reactsTo(friend, 'attackHit'));
  return hits + Math.max(0, crits - helpers.length) >= healthOf(ship);
}
