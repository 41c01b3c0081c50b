// XW-27 step 1 and RU-23: who may attack whom, with what, at which range.
import type { Span } from '@shared/geometry/plane';
import type { Reason, RuleId } from '@shared/play';
import { cardRule } from '@shared/x-wing/phrases';
import {
  MAX_RANGE,
  PORT,
  PRIMARY,
  isTurret,
  type CardId,
  type Ship,
  type ShipId,
  type Shot,
  type Table,
} from '@shared/x-wing/table';
import type { Weapon } from '../../cards/card';
import { card } from '../../cards/registry';
import { isClearlyBeyond, rangeOf, spanBetween, spanInArcs } from '../measuring';
import { piece, shipsInPlay } from '../pieces';
import { cardThat, cardsOf, chassisOf, firesByFocus, secondaryWeaponsOf } from '../stats';
import { hasImperialIn, isAtPort, zoneUnder } from '../zones';

/** `span` is the line that was measured, on the surface, whether or not it allows the shot. */
export type Aim = { span: Span | null } & ({ range: number; refusal: null } | { range: null; refusal: Reason });

/** The range of a shot into the trench, from a trench turret, or at the port. */
export const FIXED_RANGE = 2;

const at = (range: number, span: Span | null = null): Aim => ({ range, span, refusal: null });
const refuse = (reason: string, rule: RuleId, span: Span | null = null): Aim => ({
  range: null,
  span,
  refusal: { reason, rule },
});

export function weaponOf(ship: Ship, id: CardId): Weapon {
  const { attack, allRound, rearArc } = chassisOf(ship);
  const weapon =
    id === PRIMARY ? { dice: attack, minRange: 1, maxRange: MAX_RANGE, allRound, rearArc } : card(id).weapon;
  if (!weapon) throw new Error(`${id} is not a weapon.`);
  return weapon;
}

export const weaponIdsOf = (ship: Ship): CardId[] => [PRIMARY, ...secondaryWeaponsOf(ship).map((held) => held.id)];

function aimOnSurface(attacker: Ship, target: Ship, weapon: Weapon): Aim {
  if (attacker.touching.includes(target.id) && !cardThat(attacker, 'attacksWhenTouching'))
    return refuse('They are touching.', 'XW-15', spanBetween(attacker, target));
  const span = weapon.allRound ? spanBetween(attacker, target) : spanInArcs(attacker, target, weapon.rearArc);
  if (!span) return refuse('Outside the firing arc.', 'XW-18', spanBetween(attacker, target));
  return rangeOf(span.length) > MAX_RANGE
    ? refuse(`Beyond range ${MAX_RANGE}.`, 'XW-17', span)
    : at(rangeOf(span.length), span);
}

function aimInTrench(table: Table, attacker: Ship, target: Ship, weapon: Weapon): Aim {
  if (!attacker.slot || !target.slot) return refuse('On the surface, a separate area.', 'TR-17');
  const zonesAhead = target.slot.zone - attacker.slot.zone;
  const byLane = at(target.slot.lane === attacker.slot.lane ? 1 : 2);
  if (attacker.side === 'imperials') {
    if (zonesAhead !== 0) return refuse('In another zone of the trench.', 'RU-23');
    if (!isTurret(attacker)) return byLane;
    return hasImperialIn(table, attacker.slot.zone)
      ? refuse('An Imperial ship is in this zone.', 'TR-33')
      : at(FIXED_RANGE);
  }
  if (zonesAhead === 1 || (zonesAhead === 0 && weapon.allRound)) return byLane;
  return refuse(
    zonesAhead === 0 ? 'Behind it, where only a turret can fire.' : 'Not in the next zone of the trench.',
    'RU-23',
  );
}

/** TR-34 and RU-30. */
function aimIntoTrench(table: Table, attacker: Ship, target: Ship): Aim {
  if (attacker.base !== 'large' || !attacker.pose) return refuse('In the trench, a separate area.', 'TR-17');
  const isBeneath = zoneUnder(table.map, attacker.pose) === target.slot?.zone;
  return isBeneath ? at(FIXED_RANGE) : refuse('In the trench, and not in the zone beneath it.', 'TR-34');
}

/** TR-37, TR-41 and RU-35. */
function aimAtPort(table: Table, attacker: Ship, weapon: Weapon): Aim {
  if (attacker.side !== 'rebels') return refuse('Imperials cannot attack the port.', 'TR-41');
  if (!weapon.attacksPort) return refuse('The port is shielded against all but proton torpedoes.', 'TR-37');
  return isAtPort(table, attacker) ? at(FIXED_RANGE) : refuse('Only from the middle lane of the last zone.', 'RU-35');
}

/** Why it could not be attacked from anywhere, with any weapon. */
export function whyNeverTarget(attacker: Ship, target: Ship): Reason | null {
  if (target.side === attacker.side) return { reason: 'Friends cannot be attacked.', rule: 'XW-3' };
  return isTurret(target) ? { reason: 'Turrets cannot be attacked.', rule: 'TR-16' } : null;
}

export function aimByPosition(table: Table, attacker: Ship, targetId: ShipId, weapon: Weapon): Aim {
  if (targetId === PORT) return aimAtPort(table, attacker, weapon);
  const target = piece(table, targetId);
  const never = whyNeverTarget(attacker, target);
  if (never) return refuse(never.reason, never.rule);
  if (attacker.slot) return aimInTrench(table, attacker, target, weapon);
  return target.slot ? aimIntoTrench(table, attacker, target) : aimOnSurface(attacker, target, weapon);
}

function aimWeapon(table: Table, attacker: Ship, target: ShipId, weapon: Weapon, byFocus: boolean): Aim {
  const aimed = aimByPosition(table, attacker, target, weapon);
  if (aimed.range === null) return aimed;
  const { minRange, maxRange } = weapon;
  if (aimed.range < minRange || aimed.range > maxRange) {
    return refuse(
      `At range ${aimed.range}, and this weapon reaches range ${minRange} to ${maxRange}.`,
      'XW-30',
      aimed.span,
    );
  }
  return weapon.lock && !byFocus && !attacker.locks.includes(target)
    ? refuse('It needs a lock on the target.', target === PORT ? 'RU-35' : 'XW-30', aimed.span)
    : aimed;
}

function aimPaying(table: Table, attacker: Ship, target: ShipId, weapon: Weapon, byFocus: boolean): Aim {
  const aimed = aimWeapon(table, attacker, target, weapon, byFocus);
  if (aimed.range === null || target === PORT) return aimed;
  const couldFireAt = (other: Ship) => aimWeapon(table, attacker, other.id, weapon, byFocus).refusal === null;
  for (const ship of shipsInPlay(table)) {
    for (const held of cardsOf(ship)) {
      const refusal = held.forbidsTarget?.({ table, ship, target: piece(table, target), couldFireAt });
      if (refusal) return refuse(refusal, cardRule(held.id), aimed.span);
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

const isPlainlyOutOfReach = (attacker: Ship, target: Ship): boolean =>
  attacker.pose !== null && target.pose !== null && isClearlyBeyond(attacker, target);

export function* legalShots(table: Table, attacker: Ship, weapons = weaponIdsOf(attacker)): Generator<Shot> {
  const enemies = shipsInPlay(table).filter(
    (ship) => ship.side !== attacker.side && !isPlainlyOutOfReach(attacker, ship),
  );
  for (const target of [...(isAtPort(table, attacker) ? [PORT] : []), ...enemies.map((enemy) => enemy.id)]) {
    for (const weapon of weapons) {
      const { range } = aim(table, attacker, target, weapon);
      if (range !== null) yield { attacker: attacker.id, target, weapon, range };
    }
  }
}

export const hasShot = (table: Table, attacker: Ship, weapons?: CardId[]): boolean =>
  !legalShots(table, attacker, weapons).next().done;
