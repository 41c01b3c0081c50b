// RU-53: what could still happen this round, which tells whether an offer is worth stopping for.
import { isTurret, type Ship, type Table } from '@shared/x-wing/table';
import { outlastsDamage } from '../damage/removal';
import { centreOf, isFarFrom, otherFriendsWithin } from '../measuring';
import { piecesInPlay } from '../pieces';
import { healthOf, reactsTo } from '../stats';
import { isAtPort } from '../zones';
import { aimByPosition, weaponIdsOf, weaponOf, whyNeverTarget } from './targeting';

/** In Combat only an ejection moves a ship, or a card of its own. */
const mayShift = (ship: Ship) => ship.area === 'trench' || reactsTo(ship, 'afterAttack');

const isYetToFire = (table: Table, ship: Ship) =>
  !ship.hadCombatTurn && (ship.id !== table.attack?.attacker || reactsTo(ship, 'extraAttack'));

/** Judged by position alone, since Biggs may be destroyed first and a focus may stand in for a lock. */
function mayYetFireAt(table: Table, attacker: Ship, target: Ship): boolean {
  if (!isYetToFire(table, attacker) || whyNeverTarget(attacker, target)) return false;
  if (isTurret(attacker) && attacker.slot) return attacker.slot.zone === target.slot?.zone;
  if ((mayShift(attacker) || mayShift(target)) && !isFarFrom(table, attacker, centreOf(table, target))) return true;
  return weaponIdsOf(attacker).some((id) => !aimByPosition(table, attacker, target.id, weaponOf(attacker, id)).refusal);
}

/** Whether the ship could still attack or be attacked in this Combat phase. */
export function mayYetFight(table: Table, ship: Ship): boolean {
  if (isAtPort(table, ship) && isYetToFire(table, ship)) return true;
  return piecesInPlay(table).some((other) => mayYetFireAt(table, ship, other) || mayYetFireAt(table, other, ship));
}

/** Whether this damage is sure to take the ship off the table, whatever cards are dealt or used. */
export function isFatal(table: Table, ship: Ship, { hits, crits }: { hits: number; crits: number }): boolean {
  if (outlastsDamage(table, ship) || reactsTo(ship, 'cardDealt')) return false;
  const helpers = otherFriendsWithin(table, ship, 1).filter((friend) => reactsTo(friend, 'attackHit'));
  return hits + Math.max(0, crits - helpers.length) >= healthOf(ship);
}
