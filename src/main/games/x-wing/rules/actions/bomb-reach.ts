// XW-38: where a bomb lies, and what it reaches.
import { TOLERANCE, distance, movedBy, toDegrees, toRadians, type Point, type Pose } from '@shared/geometry/plane';
import { shortestSpan } from '@shared/geometry/polygon';
import { cornersOf, overlaps, type Square } from '@shared/geometry/square';
import {
  BASE_SIZE,
  BLAST_RANGE,
  BOMB_SIZE,
  TEMPLATE_WIDTH,
  type Bomb,
  type BombKind,
  type Maneuver,
  type Ship,
  type Table,
} from '@shared/x-wing/table';
import { rangeOf } from '../measuring';
import type { Course } from '../movement/bumping';
import { centreLine } from '../movement/templates';
import { baseOf, poseOf, shipsInPlay } from '../pieces';

/** The length of a straight 1 template. */
const DROP_GAP = 40;
/** Enough for a curved template to stray from its chords by under 0.02 mm. */
const CURVE_SEGMENTS = 48;

/** A rectangle, `length` along its heading. */
export interface Strip {
  pose: Pose;
  length: number;
  width: number;
}

export const bombBehind = (ship: Ship, card: BombKind): Bomb => ({
  card,
  owner: ship.id,
  pose: movedBy(poseOf(ship), { x: -(BASE_SIZE[ship.base] / 2 + DROP_GAP + BOMB_SIZE[card] / 2), y: 0 }),
});

function distanceTo({ pose, length, width }: Strip, { x, y }: Point): number {
  const [cos, sin] = [Math.cos(toRadians(pose.heading)), Math.sin(toRadians(pose.heading))];
  const [along, across] = [(x - pose.x) * cos + (y - pose.y) * sin, (y - pose.y) * cos - (x - pose.x) * sin];
  return Math.hypot(Math.max(0, Math.abs(along) - length / 2), Math.max(0, Math.abs(across) - width / 2));
}

/** The template as far as the ship's rear edge got, which is `along` it. */
export function templateTrail(start: Square, maneuver: Maneuver, along: number): Strip[] {
  if (along <= 0) return [];
  const line = centreLine(start, maneuver, { upTo: along, segments: CURVE_SEGMENTS });
  return line.slice(1).map((to, index) => {
    const from = line[index] ?? to;
    const heading = toDegrees(Math.atan2(to.y - from.y, to.x - from.x));
    const pose = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, heading };
    return { pose, length: distance(from, to), width: TEMPLATE_WIDTH };
  });
}

/** XW-38: the template of a barrel roll lies midway between the two places, lengthwise for a large ship (XW-24). */
export function rollTrail(ship: Ship, from: Pose, to: Pose): Strip[] {
  const pose = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, heading: from.heading };
  const [length, width] = ship.base === 'large' ? [DROP_GAP, TEMPLATE_WIDTH] : [TEMPLATE_WIDTH, DROP_GAP];
  return [{ pose, length, width }];
}

function touchesMine(mine: Bomb, { pose, size }: Square, trail: Strip[] = []): boolean {
  const strips = [{ pose, length: size, width: size }, ...trail];
  return strips.some((strip) => distanceTo(strip, mine.pose) < BOMB_SIZE.proximitymines / 2 - TOLERANCE);
}

export const bombsOn = (table: Table, card: BombKind): Bomb[] =>
  table.bombs?.filter((bomb) => bomb.card === card) ?? [];

/** The mines that a base would set off, ending here after this trail. */
export const minesUnder = (table: Table, base: Square, trail: Strip[] = []): Bomb[] =>
  bombsOn(table, 'proximitymines').filter((mine) => touchesMine(mine, base, trail));

/** The mines that a ship would set off by flying this much of a manoeuvre. */
export function minesOnCourse(
  table: Table,
  ship: Ship,
  maneuver: Maneuver,
  { pose, along }: Pick<Course, 'pose' | 'along'>,
): Bomb[] {
  if (!table.bombs?.length) return [];
  return minesUnder(table, baseOf(ship, pose), templateTrail(baseOf(ship), maneuver, along));
}

export function isInBlast(charge: Bomb, base: Square): boolean {
  const token = { pose: charge.pose, size: BOMB_SIZE.seismiccharges };
  return overlaps(token, base) || rangeOf(shortestSpan(cornersOf(token), cornersOf(base)).length) <= BLAST_RANGE;
}

export const chargesReaching = (table: Table, base: Square): Bomb[] =>
  bombsOn(table, 'seismiccharges').filter((charge) => isInBlast(charge, base));

/** The ships that it would catch as they stand. RU-32 and RU-34: only ships, and only on the surface. */
export const shipsCaughtBy = (table: Table, bomb: Bomb): Ship[] =>
  shipsInPlay(table).filter(
    (ship) => ship.pose && (bomb.card === 'proximitymines' ? touchesMine : isInBlast)(bomb, baseOf(ship)),
  );
