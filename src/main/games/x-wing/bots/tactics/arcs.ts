// Ranges and arcs judged from centres: within a few millimetres of the rules' measuring, and a hundred times quicker.
import { toRadians, type Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import { ARC_DEGREES, MAX_RANGE, RANGE_BAND, type Asteroid, type Table } from '@shared/x-wing/table';
import { isOnAsteroid } from '../../rules/asteroids/overlap';
import { isObstructed } from '../asteroids';
import { bestChances, damageChances, type Defence, type Offence } from './damage-estimates';
import type { ShipModel } from './ship-model';

export interface Place extends Pose {
  cos: number;
  sin: number;
  size: number;
  asteroids: Asteroid[];
  /** DF-24: it cannot attack. */
  isOnAsteroid: boolean;
}

const SLOPE = Math.tan(toRadians(ARC_DEGREES.small / 2));
/** From its centre, a square reaches on average this much of its side, and this much across the edge of an arc. */
const REACH = 0.58;
const REACH_INTO_ARC = 0.8;
const TURRET_RANGE = 2;

export const placeOf = (table: Table, { x, y, heading }: Pose, size: number): Place => ({
  x,
  y,
  heading,
  cos: Math.cos(toRadians(heading)),
  sin: Math.sin(toRadians(heading)),
  size,
  asteroids: table.asteroids,
  isOnAsteroid: isOnAsteroid(table, { pose: { x, y, heading }, size }),
});

const gapBetween = (a: Place, b: Place) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) - (a.size + b.size) * REACH;

export const rangeBetween = (a: Place, b: Place): number => Math.max(1, Math.ceil(gapBetween(a, b) / RANGE_BAND));

/** XW-15: a move that ends on another base, or against it, leaves neither able to fire at the other. */
export const areTouching = (a: Place, b: Place): boolean =>
  overlaps({ pose: a, size: a.size + 1 }, { pose: b, size: b.size });

export function isInArc(from: Place, to: Place, arc: 'front' | 'rear' = 'front'): boolean {
  const ahead = ((to.x - from.x) * from.cos + (to.y - from.y) * from.sin) * (arc === 'front' ? 1 : -1);
  const aside = Math.abs((to.y - from.y) * from.cos - (to.x - from.x) * from.sin);
  return ahead > 0 && aside <= ahead * SLOPE + to.size * REACH_INTO_ARC;
}

/** The damage that a shot would do, or null if there is no shot. */
export function shotBetween(
  shooter: ShipModel,
  offence: Offence,
  from: Place,
  inTheOpen: Defence,
  to: Place,
  target: ShipModel,
): readonly number[] | null {
  const range = rangeBetween(from, to);
  if (range > MAX_RANGE || from.isOnAsteroid) return null;
  const isAhead = isInArc(from, to);
  const hasPrimary = isAhead || shooter.isAllRound || (shooter.hasRearArc && isInArc(from, to, 'rear'));
  if (!hasPrimary && (shooter.turretDice === 0 || range > TURRET_RANGE)) return null;
  const defence = isObstructed(from.asteroids, from, to) ? { ...inTheOpen, dice: inTheOpen.dice + 1 } : inTheOpen;
  if (isAhead) return bestChances(offence, defence, range, target.ship.id);
  if (hasPrimary) return damageChances(offence, defence, range);
  const [miss = 1] = damageChances({ dice: shooter.turretDice, aim: offence.aim }, defence);
  return [miss, 1 - miss];
}
