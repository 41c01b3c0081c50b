// Missiles, cannons and what it takes to fire them.
import type { XWingOption } from '@shared/x-wing/decision';
import { PRIMARY, type Ship, type ShipId, type Table } from '@shared/x-wing/table';
import { weaponOf } from '../rules/combat/targeting';
import { firesByFocus, secondaryWeaponsOf } from '../rules/stats';
import { portTorpedoes } from './port';

export type HeavyWeapon = ReturnType<typeof secondaryWeaponsOf>[number];

/** The secondary weapons to line a ship up for. A turret needs no lining up, and torpedoes may be for the port. */
const heavyWeaponsOf = (table: Table, ship: Ship): HeavyWeapon[] =>
  secondaryWeaponsOf(ship).filter(
    ({ weapon }) => !weapon.allRound && !(weapon.attacksPort && portTorpedoes(table, ship) > 0),
  );

/** The heavy weapons that are safe to fire from where it is: in the trench a blast always reaches the firer (RU-31). */
export const safeWeaponsOf = (table: Table, ship: Ship): HeavyWeapon[] =>
  heavyWeaponsOf(table, ship).filter(({ weapon }) => !(weapon.splashes && ship.slot));

/** The weapon that a lock would make ready, if there is one. */
export const missileOf = (table: Table, ship: Ship): HeavyWeapon | undefined =>
  safeWeaponsOf(table, ship).find(({ weapon }) => weapon.lock);

export const isLoaded = (ship: Ship, { weapon }: HeavyWeapon, target: ShipId): boolean =>
  !weapon.lock || ship.locks.includes(target) || (ship.tokens.focus > 0 && firesByFocus(ship));

/** The ship once it has paid for this shot, with the tokens that are left for its dice. */
export function afterPaying<S extends Ship>(ship: S, { target, weapon = PRIMARY, byFocus }: XWingOption): S {
  const isSpent = weaponOf(ship, weapon).lock === 'spend';
  const locks = isSpent && !byFocus ? [] : ship.locks.filter((id) => id === target);
  return { ...ship, locks, tokens: { ...ship.tokens, focus: ship.tokens.focus - (isSpent && byFocus ? 1 : 0) } };
}
