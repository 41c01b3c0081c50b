// What asteroids cost a move, a place and a shot.
import { attachment } from '@engine/memory';
import { isCutBy } from '@shared/geometry/outline';
import { distance, type Point } from '@shared/geometry/plane';
import { nearestOnEdge } from '@shared/geometry/polygon';
import type { Asteroid, Maneuver, Ship, Table } from '@shared/x-wing/table';
import { asteroidsStruck } from '../rules/asteroids/overlap';
import { templateFor } from '../rules/movement/templates';
import { baseOf, poseOf } from '../rules/pieces';
import { edgeRisk, nextSpots, type Spot } from './lookahead';

/** DF-17: the mean damage of one roll. */
export const STRIKE = 0.5;
/** The chance of a strike next round with no clear move, with one and with two: the ship may not want them. */
const FEW_CLEAR_MOVES = [1, 0.4, 0.2, 0.1];

/** With half a base, this covers a base's corners, and how far a curved template strays from the line between its ends. */
const SWEEP = 35;

const radii = attachment<number>();
const radiusOf = (asteroid: Asteroid) =>
  radii.get(asteroid) ??
  radii.set(asteroid, Math.max(...asteroid.outline.map((corner) => distance(corner, asteroid.pose))));

/** Those that could come within `margin` of the line, which spares measuring the rest. */
export const asteroidsNear = (asteroids: Asteroid[], from: Point, to: Point, margin = 0) =>
  asteroids.filter(
    (asteroid) => distance(asteroid.pose, nearestOnEdge(asteroid.pose, from, to)) < radiusOf(asteroid) + margin,
  );

/** How many asteroids a ship strikes by flying this manoeuvre from `from`, as far as the course goes. */
export function strikesOn(
  table: Table,
  ship: Ship,
  maneuver: Maneuver,
  { pose, along }: Pick<Spot, 'pose'> & { along?: number },
  from = poseOf(ship),
): number {
  if (table.asteroids.length === 0) return 0;
  const start = baseOf(ship, from);
  const asteroids = asteroidsNear(table.asteroids, from, pose, start.size / 2 + SWEEP);
  return asteroidsStruck({ asteroids }, start, maneuver, { pose, along: along ?? templateFor(maneuver).length }).length;
}

/** From 0 to 1: the chance that a ship which ends this round at `spot` strikes one in the next. */
export function trapRisk(table: Table, ship: Ship, spot: Spot): number {
  if (table.asteroids.length === 0) return 0;
  let [clear, struck] = [0, 0];
  for (const next of nextSpots(ship, spot)) {
    if (strikesOn(table, ship, next.maneuver, next, spot.pose) > 0) struck++;
    else if (edgeRisk(table, ship, next) < 0.5 && ++clear === FEW_CLEAR_MOVES.length) return 0;
  }
  return struck > 0 ? (FEW_CLEAR_MOVES[clear] ?? 0) : 0;
}

/** DF-25, for one line. */
export const isObstructed = (asteroids: Asteroid[], from: Point, to: Point): boolean =>
  asteroids.length > 0 && asteroidsNear(asteroids, from, to).some(({ outline }) => isCutBy(outline, from, to));
