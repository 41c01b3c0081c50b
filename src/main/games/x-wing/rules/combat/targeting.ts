// XW-27 step 1: who may attack whom, with what, at which range.
import type { Reason } from '@shared/play';
import { cardRule } from '@shared/x-wing/phrases';
import { MAX_RANGE, PRIMARY, type CardId, type Ship, type ShipId, type Shot, type Table } from '@shared/x-wing/table';
import type { Weapon } from '../../cards/card';
import { card } from '../../cards/registry';
import { hooksFor } from '../../scenarios/hooks';
import { SITE_RULES, isSite, whyNeverAttacked } from '../../scenarios/terms';
import { clearLine } from '../asteroids/obstruction';
import { isStuck } from '../asteroids/overlap';
import { aimedAt, refusedAim, type Aim } from '../hooks';
import { isClearlyBeyond, isClearlyOutsideArc, rangeOf, spanBetween, spanInArcs } from '../measuring';
import { isInPlay, piece } from '../pieces';
import { cardThat, cardsOf, chassisOf, firesByFocus, secondaryWeaponsOf } from '../stats';

export function weaponOf(ship: Ship, id: CardId): Weapon {
  const { attack, allRound, rearArc } = chassisOf(ship);
  const weapon =
    id === PRIMARY ? { dice: attack, minRange: 1, maxRange: MAX_RANGE, allRound, rearArc } : card(id).weapon;
  if (!weapon) throw new Error(`${id} is not a weapon.`);
  return weapon;
}

export const weaponIdsOf = (ship: Ship): CardId[] => [PRIMARY, ...secondaryWeaponsOf(ship).map((held) => held.id)];

// These two need no measuring. `measuredAim` adds it for a screen.
const TOUCHING = refusedAim('They are touching.', 'XW-15');
const OUTSIDE_ARC = refusedAim('Outside the firing arc.', 'XW-18');

function aimOnSurface(table: Table, attacker: Ship, target: Ship, weapon: Weapon): Aim {
  if (attacker.touching.includes(target.id) && !cardThat(attacker, 'attacksWhenTouching')) return TOUCHING;
  const span = weapon.allRound ? spanBetween(attacker, target) : spanInArcs(attacker, target, weapon.rearArc);
  if (!span) return OUTSIDE_ARC;
  if (rangeOf(span.length) > MAX_RANGE) return refusedAim(`Beyond range ${MAX_RANGE}.`, 'XW-17', span);
  const clear = table.asteroids.length > 0 ? clearLine(table, attacker, target, weapon, span) : span;
  return clear ? aimedAt(rangeOf(span.length), clear) : { ...aimedAt(rangeOf(span.length), span), isObstructed: true };
}

/** Why it could not be attacked from anywhere, with any weapon. */
export function whyNeverTarget(attacker: Ship, target: Ship): Reason | null {
  if (target.side === attacker.side) return { reason: 'Friends cannot be attacked.', rule: 'XW-3' };
  return whyNeverAttacked(target);
}

export function aimByPosition(table: Table, attacker: Ship, targetId: ShipId, weapon: Weapon): Aim {
  const never = isSite(targetId) ? null : whyNeverTarget(attacker, piece(table, targetId));
  if (never) return refusedAim(never.reason, never.rule);
  if (isStuck(table, attacker)) return refusedAim('It is on an asteroid, and cannot attack.', 'DF-24');
  return (
    hooksFor(table).aim?.(table, attacker, targetId, weapon) ??
    aimOnSurface(table, attacker, piece(table, targetId), weapon)
  );
}

function aimWeapon(table: Table, attacker: Ship, target: ShipId, weapon: Weapon, byFocus: boolean): Aim {
  const aimed = aimByPosition(table, attacker, target, weapon);
  if (aimed.range === null) return aimed;
  const { minRange, maxRange } = weapon;
  if (aimed.range < minRange || aimed.range > maxRange) {
    return refusedAim(
      `At range ${aimed.range}, and this weapon reaches range ${minRange} to ${maxRange}.`,
      'XW-30',
      aimed.span,
    );
  }
  return weapon.lock && !byFocus && !attacker.locks.includes(target)
    ? refusedAim('It needs a lock on the target.', isSite(target) ? SITE_RULES.needsLock : 'XW-30', aimed.span)
    : aimed;
}

function aimPaying(table: Table, attacker: Ship, target: ShipId, weapon: Weapon, byFocus: boolean): Aim {
  const aimed = aimWeapon(table, attacker, target, weapon, byFocus);
  if (aimed.range === null || isSite(target)) return aimed;
  const couldFireAt = (other: Ship) => aimWeapon(table, attacker, other.id, weapon, byFocus).refusal === null;
  for (const ship of table.ships) {
    if (ship.side === attacker.side || !isInPlay(ship)) continue;
    for (const held of cardsOf(ship)) {
      const refusal = held.forbidsTarget?.({ table, ship, target: piece(table, target), couldFireAt });
      if (refusal) return refusedAim(refusal, cardRule(held.id), aimed.span);
    }
  }
  return aimed;
}

const mayPayByFocus = (attacker: Ship, weapon: Weapon) =>
  weapon.lock !== undefined && attacker.tokens.focus > 0 && firesByFocus(attacker);

export function aim(table: Table, attacker: Ship, target: ShipId, weaponId: CardId): Aim {
  const weapon = weaponOf(attacker, weaponId);
  const usual = aimPaying(table, attacker, target, weapon, false);
  return usual.range === null && mayPayByFocus(attacker, weapon)
    ? aimPaying(table, attacker, target, weapon, true)
    : usual;
}

/** The same, with a line to show wherever one can be drawn across the surface. */
export function measuredAim(table: Table, attacker: Ship, target: ShipId, weaponId: CardId): Aim {
  const aimed = aim(table, attacker, target, weaponId);
  if (aimed !== TOUCHING && aimed !== OUTSIDE_ARC) return aimed;
  return { ...aimed, span: spanBetween(attacker, piece(table, target)) };
}

/** For a legal shot, each way to meet the weapon's need of a lock: false for the usual way, true for a focus token. */
export function paymentsFor(table: Table, attacker: Ship, shot: Shot): boolean[] {
  const weapon = weaponOf(attacker, shot.weapon);
  if (!mayPayByFocus(attacker, weapon)) return [false];
  const ways = [false, true].filter(
    (byFocus) => aimPaying(table, attacker, shot.target, weapon, byFocus).range !== null,
  );
  // When nothing is spent, the two ways are the same.
  return weapon.lock === 'keep' ? ways.slice(0, 1) : ways;
}

/** The sites and enemies that are worth aiming at, since quick tests do not rule them out. */
function targetsFor(table: Table, attacker: Ship, weapons: CardId[]): ShipId[] {
  const hooks = hooksFor(table);
  const isFrontOnly = weapons
    .map((id) => weaponOf(attacker, id))
    .every(({ allRound, rearArc }) => !allRound && !rearArc);
  const targets = [...(hooks.sites?.(table, attacker) ?? [])];
  for (const ship of table.ships) {
    if (ship.side === attacker.side || !isInPlay(ship)) continue;
    const isOutOfReach =
      attacker.pose && ship.pose
        ? isClearlyBeyond(attacker, ship) || (isFrontOnly && isClearlyOutsideArc(attacker, ship))
        : hooks.isOutOfReach?.(attacker, ship);
    if (!isOutOfReach) targets.push(ship.id);
  }
  return targets;
}

export function legalShots(table: Table, attacker: Ship, weapons = weaponIdsOf(attacker)): Shot[] {
  const shots: Shot[] = [];
  for (const target of targetsFor(table, attacker, weapons)) {
    for (const weapon of weapons) {
      const { range } = aim(table, attacker, target, weapon);
      if (range !== null) shots.push({ attacker: attacker.id, target, weapon, range });
    }
  }
  return shots;
}

export const hasShot = (table: Table, attacker: Ship, weapons = weaponIdsOf(attacker)): boolean =>
  targetsFor(table, attacker, weapons).some((target) =>
    weapons.some((weapon) => aim(table, attacker, target, weapon).range !== null),
  );
