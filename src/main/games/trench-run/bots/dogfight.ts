// How good a place is for shooting, and for not being shot.
import { bearingTo, distance, type Point, type Pose } from '@shared/geometry/plane';
import { MAX_RANGE, RANGE_BAND, type Maneuver, type Ship, type Table } from '@shared/trench-run/table';
import { ION_DRIFT } from '../rules/activation';
import { isClearlyBeyond, rangeOf, spanBetween, spanInArc } from '../rules/measuring';
import { baseOf, shipsInPlay } from '../rules/pieces';
import { chassisOf, isIonised } from '../rules/stats';
import { endPose } from '../rules/templates';
import { slotPose, zoneUnder } from '../rules/zones';
import { carriesTorpedo } from './waves';

const LIKELY_MOVE: Maneuver = { bearing: 'straight', speed: 2 };
const SHOT_BY_RANGE = [0, 1, 0.75, 0.5];

/** Each enemy where it will probably be in combat. Their dials are secret, so all are taken to fly straight on. */
export function expectedEnemies(table: Table, ship: Ship): Ship[] {
  return shipsInPlay(table)
    .filter((other) => other.side !== ship.side)
    .map((enemy) => {
      if (enemy.activated) return enemy;
      if (!enemy.slot) return { ...enemy, pose: endPose(baseOf(enemy), isIonised(enemy) ? ION_DRIFT : LIKELY_MOVE) };
      if (enemy.slot.zone < table.map.trench.zones)
        return { ...enemy, slot: { ...enemy.slot, zone: enemy.slot.zone + 1 } };
      return { ...enemy, slot: null, pose: slotPose(table.map, enemy.side, enemy.slot) };
    });
}

/** From 0, for no shot with the primary weapon, to 1 at range 1. */
export function shotQuality(table: Table, attacker: Ship, target: Ship): number {
  const atRange = (range: number) => SHOT_BY_RANGE[range] ?? 0;
  if (attacker.slot) {
    const zone = attacker.slot.zone + (attacker.side === 'rebels' ? 1 : 0);
    return target.slot?.zone === zone ? atRange(target.slot.lane === attacker.slot.lane ? 1 : 2) : 0;
  }
  if (!attacker.pose) return 0;
  if (target.slot) return attacker.base === 'large' && zoneUnder(table.map, attacker.pose) === target.slot.zone ? 1 : 0;
  if (isClearlyBeyond(attacker, target)) return 0;
  const span = chassisOf(attacker).allRound ? spanBetween(attacker, target) : spanInArc(attacker, target);
  return span ? atRange(rangeOf(span.length)) : 0;
}

export const bestShot = (table: Table, ship: Ship, enemies: Ship[]): number =>
  Math.max(0, ...enemies.map((enemy) => shotQuality(table, ship, enemy) * targetWeight(enemy)));

export const exposure = (table: Table, ship: Ship, enemies: Ship[]): number =>
  enemies.reduce((sum, enemy) => sum + shotQuality(table, enemy, ship), 0);

/** A Rebel without a torpedo cannot win the game. */
const targetWeight = (enemy: Ship) => (enemy.side === 'rebels' && !carriesTorpedo(enemy) ? 0.6 : 1);

/** How far the ship is from bringing its guns to bear on the handiest enemy, counting a turn as distance. */
function wayToFight(table: Table, ship: Ship, pose: Pose, enemies: Ship[]): number {
  const placeOf = ({ pose: at, slot, side }: Ship): Point => (slot ? slotPose(table.map, side, slot) : (at ?? pose));
  const turnCost = chassisOf(ship).allRound ? 1 : 2.5;
  const ways = enemies.map((enemy) => {
    const place = placeOf(enemy);
    return (distance(pose, place) + Math.abs(bearingTo(pose, place)) * turnCost) / targetWeight(enemy);
  });
  const centre = { x: table.map.width / 2, y: table.map.height / 2 };
  return ways.length > 0 ? Math.min(...ways) : distance(pose, centre);
}

/** About 1 for a close shot, and below 0 when the ship is far from the fight or facing away from it. */
export function fightWorth(table: Table, ship: Ship, pose: Pose, enemies: Ship[]): number {
  const placed = { ...ship, pose, slot: null };
  const pursuit = wayToFight(table, ship, pose, enemies) / (MAX_RANGE * RANGE_BAND);
  return bestShot(table, placed, enemies) - 0.15 * exposure(table, placed, enemies) - 0.5 * pursuit;
}
