// DF-13 to DF-21: what lies on an asteroid, and what a manoeuvre strikes.
import { gapBetween, outlinesMeet } from '@shared/geometry/outline';
import { TOLERANCE, distance, movedBy, type Point, type Pose } from '@shared/geometry/plane';
import { cornersOf, type Square } from '@shared/geometry/square';
import { ASTEROID_REACH } from '@shared/x-wing/asteroids';
import type { Asteroid, Difficulty, Maneuver, Ship, Table } from '@shared/x-wing/table';
import type { Strip } from '../actions/bomb-reach';
import { triggers, type Frame } from '../frames';
import type { Course } from '../movement/bumping';
import { templateOutline } from '../movement/templates';
import { baseOf } from '../pieces';

type Field = Pick<Table, 'asteroids'>;

/** Only these could touch something within `reach` of the point, which spares testing the rest. */
const isNear = (asteroid: Asteroid, point: Point, reach: number) =>
  distance(asteroid.pose, point) <= reach + ASTEROID_REACH;

/** DF-13: a shape is drawn in by the tolerance, so that flush contact is clear. */
const lyingOn = (asteroid: Asteroid, { pose, size }: Square) =>
  isNear(asteroid, pose, size) && outlinesMeet(cornersOf({ pose, size: size - 2 * TOLERANCE }), asteroid.outline);

export const isOnAsteroid = ({ asteroids }: Field, base: Square): boolean =>
  asteroids.some((asteroid) => lyingOn(asteroid, base));

/** DF-14, DF-15, DF-18 and DF-19: by their places in the table's list, nearest to the starting base first. */
export function asteroidsStruck(
  { asteroids }: Field,
  start: Square,
  maneuver: Maneuver,
  { pose, along }: Pick<Course, 'pose' | 'along'>,
): number[] {
  const near = asteroids.filter((asteroid) => isNear(asteroid, start.pose, along + 3 * start.size));
  if (near.length === 0) return [];
  const template = along > 2 * TOLERANCE ? templateOutline(start, maneuver, along, TOLERANCE) : [];
  const gapTo = ({ outline }: Asteroid) => gapBetween(cornersOf(start), outline);
  return near
    .filter((asteroid) => lyingOn(asteroid, { pose, size: start.size }) || outlinesMeet(template, asteroid.outline))
    .sort((a, b) => gapTo(a) - gapTo(b))
    .map((asteroid) => asteroids.indexOf(asteroid));
}

function isUnderStrip(asteroid: Asteroid, { pose, length, width }: Strip): boolean {
  if (!isNear(asteroid, pose, length + width)) return false;
  const [x, y] = [length / 2 - TOLERANCE, width / 2 - TOLERANCE];
  const corners = [
    { x, y },
    { x: -x, y },
    { x: -x, y: -y },
    { x, y: -y },
  ];
  return outlinesMeet(
    corners.map((corner) => movedBy(pose, corner)),
    asteroid.outline,
  );
}

/** DF-21: those under a barrel roll's template or final base, by their places in the table's list. */
export const asteroidsUnder = ({ asteroids }: Field, base: Square, trail: Strip[]): number[] =>
  asteroids.flatMap((asteroid, place) =>
    lyingOn(asteroid, base) || trail.some((strip) => isUnderStrip(asteroid, strip)) ? [place] : [],
  );

/** DF-24. */
export const isStuck = (table: Field, ship: Ship): boolean =>
  table.asteroids.length > 0 && ship.pose !== null && isOnAsteroid(table, baseOf(ship));

/** The moment after a manoeuvre that ends here. There is no pose off the surface. */
export function afterManeuver(
  table: Field,
  ship: Ship,
  { pose, bumped }: { pose: Pose | null; bumped: boolean },
  difficulty: Difficulty,
): Frame {
  const isOn = isStuck(table, { ...ship, pose });
  return triggers({ name: 'afterManeuver', ship: ship.id, difficulty, bumped, ...(isOn && { isOnAsteroid: true }) });
}

export const asteroidRolls = ({ id }: Ship, struck: number[]): Frame[] =>
  struck.map((asteroid) => ({ type: 'rollForAsteroid', ship: id, asteroid }));
