// How good a place is for shooting, and for not being shot.
import { bearingTo, distance, type Pose } from '@shared/geometry/plane';
import { isRunAtPort } from '@shared/x-wing/mission';
import { MAX_RANGE, RANGE_BAND, type Maneuver, type Ship, type Table } from '@shared/x-wing/table';
import { slotPose, trenchOf } from '@shared/x-wing/trench';
import { isOnAsteroid } from '../rules/asteroids/overlap';
import { centreOf, isClearlyBeyond, rangeOf, spanBetween, spanInArc, spanInArcs } from '../rules/measuring';
import { ION_DRIFT } from '../rules/movement/activation';
import { endPose } from '../rules/movement/templates';
import { baseOf, piece, shipsInPlay } from '../rules/pieces';
import { chassisOf, isIonised } from '../rules/stats';
import { FIXED_RANGE } from '../scenarios/trench-run/aiming';
import { zoneUnder } from '../scenarios/trench-run/zones';
import { isObstructed } from './asteroids';
import type { PossiblePlace } from './bombs';
import { wayToGo } from './errands';
import { goalOf } from './goals';
import { carriesTorpedo, runChance } from './waves';
import { isLoaded, safeWeaponsOf, type HeavyWeapon } from './weapons';

export const LIKELY_MOVE: Maneuver = { bearing: 'straight', speed: 2 };
const SHOT_BY_RANGE = [0, 1, 0.75, 0.5];
/** The share of a shot that one more defence die leaves. */
const OBSTRUCTED = 0.7;
/** How much more an errand's millimetre counts than one toward a fight. */
const ERRAND = 6;

const likelyMoveOf = (enemy: Ship) => (isIonised(enemy) ? ION_DRIFT : LIKELY_MOVE);

/** Each enemy where it will probably be in combat. Their dials are secret, so all are taken to fly straight on. */
export function expectedEnemies(table: Table, ship: Ship): Ship[] {
  return shipsInPlay(table)
    .filter((other) => other.side !== ship.side)
    .map((enemy) => {
      if (enemy.activated) return enemy;
      if (!enemy.slot) return { ...enemy, pose: endPose(baseOf(enemy), likelyMoveOf(enemy)) };
      if (enemy.slot.zone < trenchOf(table.map).zones)
        return { ...enemy, slot: { ...enemy.slot, zone: enemy.slot.zone + 1 } };
      return { ...enemy, slot: null, pose: slotPose(table.map, enemy.side, enemy.slot) };
    });
}

export const expectedPlaces = (table: Table, ship: Ship): PossiblePlace[] =>
  expectedEnemies(table, ship).flatMap(({ id, pose }) => {
    const enemy = piece(table, id);
    const maneuver = enemy.pose && !enemy.activated ? likelyMoveOf(enemy) : null;
    return pose ? [{ ship: enemy, chance: 1, pose, maneuver }] : [];
  });

const isBeneath = (table: Table, { base, pose }: Ship, { slot }: Ship) =>
  base === 'large' && pose !== null && slot !== null && zoneUnder(table.map, pose) === slot.zone;

/** The range of a shot with the primary weapon, or with one that fires only ahead. 0 if there is no line of fire. */
function rangeTo(table: Table, attacker: Ship, target: Ship, isPrimary: boolean): number {
  if (attacker.slot) {
    const zone = attacker.slot.zone + (attacker.side === 'rebels' ? 1 : 0);
    return target.slot?.zone !== zone ? 0 : target.slot.lane === attacker.slot.lane ? 1 : 2;
  }
  if (target.slot) return isBeneath(table, attacker, target) ? FIXED_RANGE : 0;
  if (!attacker.pose || isClearlyBeyond(attacker, target)) return 0;
  if (isOnAsteroid(table, baseOf(attacker))) return 0;
  const { allRound, rearArc } = chassisOf(attacker);
  const span = !isPrimary
    ? spanInArc(attacker, target)
    : allRound
      ? spanBetween(attacker, target)
      : spanInArcs(attacker, target, rearArc);
  return span ? rangeOf(span.length) : 0;
}

export function isInReachOf(table: Table, attacker: Ship, { weapon }: HeavyWeapon, target: Ship): boolean {
  const range = rangeTo(table, attacker, target, false);
  return range >= weapon.minRange && range <= weapon.maxRange;
}

/** From 0, for no shot, to 1 at range 1, from above the trench, or with a heavy weapon that is ready. */
export function shotQuality(table: Table, attacker: Ship, target: Ship): number {
  const range = rangeTo(table, attacker, target, true);
  if (range === 0) return 0;
  const isReady = (held: HeavyWeapon) =>
    !held.weapon.ion && isLoaded(attacker, held, target.id) && isInReachOf(table, attacker, held, target);
  const quality =
    isBeneath(table, attacker, target) || safeWeaponsOf(table, attacker).some(isReady)
      ? 1
      : (SHOT_BY_RANGE[range] ?? 0);
  return attacker.pose && target.pose && isObstructed(table.asteroids, attacker.pose, target.pose)
    ? OBSTRUCTED * quality
    : quality;
}

/** A large Imperial cannot follow a run into the trench, so its place is above one. */
const huntWeight = (table: Table, { base }: Ship, enemy: Ship) =>
  base === 'large' && enemy.slot ? 1 + 2 * runChance(table, enemy, enemy.slot.zone) : 1;

export const bestShot = (table: Table, ship: Ship, enemies: Ship[]): number =>
  Math.max(
    0,
    ...enemies.map(
      (enemy) => shotQuality(table, ship, enemy) * targetWeight(table, enemy) * huntWeight(table, ship, enemy),
    ),
  );

export const exposure = (table: Table, ship: Ship, enemies: Ship[]): number =>
  enemies.reduce((sum, enemy) => sum + shotQuality(table, enemy, ship), 0);

/** A Rebel without a torpedo cannot hit the port. */
const targetWeight = (table: Table, enemy: Ship) =>
  goalOf(table, enemy).priority *
  (enemy.side === 'rebels' && isRunAtPort(table) && !carriesTorpedo(table, enemy) ? 0.6 : 1);

/** How far the ship is from bringing its guns to bear on the handiest enemy, counting a turn as distance. */
function wayToFight(table: Table, ship: Ship, pose: Pose, enemies: Ship[]): number {
  const turnCost = chassisOf(ship).allRound ? 1 : 2.5;
  const ways = enemies.map((enemy) => {
    const place = centreOf(table, enemy);
    return (
      (distance(pose, place) + Math.abs(bearingTo(pose, place)) * turnCost) /
      (targetWeight(table, enemy) * huntWeight(table, ship, enemy))
    );
  });
  const centre = { x: table.map.width / 2, y: table.map.height / 2 };
  return ways.length > 0 ? Math.min(...ways) : distance(pose, centre);
}

/** About 1 for a close shot, and below 0 when the ship is far from its fight or its errand, or facing away from it. */
export function fightWorth(table: Table, ship: Ship, pose: Pose, enemies: Ship[]): number {
  const placed = { ...ship, pose, slot: null };
  const { errand, stake, caution } = goalOf(table, ship);
  const way =
    errand === 'fight'
      ? wayToFight(table, ship, pose, enemies)
      : ERRAND *
        wayToGo(
          table,
          ship,
          pose,
          enemies.flatMap((enemy) => enemy.pose ?? []),
        );
  const pursuit = way / (MAX_RANGE * RANGE_BAND);
  // A ship that moves after it has fired has only the shots still to come to think of.
  if (table.attack) {
    const yetToFire = enemies.filter(({ hadCombatTurn }) => !hadCombatTurn);
    return -exposure(table, placed, yetToFire) - 0.5 * pursuit;
  }
  return bestShot(table, placed, enemies) - 0.15 * stake * caution * exposure(table, placed, enemies) - 0.5 * pursuit;
}
