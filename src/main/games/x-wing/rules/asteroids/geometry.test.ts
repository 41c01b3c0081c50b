// The asteroids' geometry on seeded tables, against plain checks that share none of its reasoning.
import { pickOne, randomBelow, seededChance, type Chance } from '@engine/chance';
import { sum } from '@engine/statistics';
import { distance, movedBy, type Point, type Pose } from '@shared/geometry/plane';
import { ASTEROID_REACH, SHAPES, asteroidAt } from '@shared/x-wing/asteroids';
import { BASE_SIZE, type Asteroid } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { chassis } from '../../cards/ships';
import { bareTable, inSpace } from '../../testing/open-space';
import { FALCON, TIE, X_WING } from '../../testing/shorthand';
import { aim } from '../combat/targeting';
import { plotCourse } from '../movement/bumping';
import { piece } from '../pieces';
import { asteroidsStruck } from './overlap';

const between = (chance: Chance, min: number, max: number) =>
  min + (randomBelow(chance, 10_000) * (max - min)) / 10_000;
const steps = (from: number, to: number, step: number) => {
  const parts = Math.max(1, Math.ceil((to - from) / step));
  return Array.from({ length: parts + 1 }, (_, part) => from + ((to - from) * part) / parts);
};
const sidesOf = (outline: Point[]) =>
  outline.map((from, place) => [from, outline[(place + 1) % outline.length]!] as const);
const along = (from: Point, to: Point, share: number) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** By the winding number. */
function isWithin({ pose, outline }: Asteroid, { x, y }: Point): boolean {
  if (distance(pose, { x, y }) > ASTEROID_REACH) return false;
  const turns = sidesOf(outline).map(([a, b]) =>
    Math.atan2((a.x - x) * (b.y - y) - (a.y - y) * (b.x - x), (a.x - x) * (b.x - x) + (a.y - y) * (b.y - y)),
  );
  return Math.abs(sum(turns)) > Math.PI;
}

/** A point as a pose sees it: ahead, and to the left. */
function seenFrom({ x, y, heading }: Pose, point: Point): Point {
  const [cos, sin] = [Math.cos((heading * Math.PI) / 180), Math.sin((heading * Math.PI) / 180)];
  return { x: (point.x - x) * cos + (point.y - y) * sin, y: (point.y - y) * cos - (point.x - x) * sin };
}

describe('DF-5: the outlines', () => {
  it.each([
    [1, 41, 30, 890],
    [2, 44, 31, 1070],
    [3, 51, 35, 1050],
    [4, 51, 35, 1250],
    [5, 55, 35, 1260],
    [6, 72, 56, 2780],
  ])('asteroid %i is %i by %i, with an area of %i', (shape, greatest, least, area) => {
    const { outline } = asteroidAt(shape, { x: 0, y: 0, heading: 0 });
    const widths = steps(0, 180, 0.5).map((heading) => {
      const xs = outline.map((corner) => seenFrom({ x: 0, y: 0, heading }, corner).x);
      return Math.max(...xs) - Math.min(...xs);
    });
    expect([Math.round(Math.max(...widths)), Math.round(Math.min(...widths))]).toEqual([greatest, least]);
    expect(sum(sidesOf(outline).map(([a, b]) => a.x * b.y - a.y * b.x)) / 2 / area).toBeCloseTo(1, 2);
    // Each corner is further round than the last, so no side crosses another.
    expect(sidesOf(outline).filter(([a, b]) => a.x * b.y - a.y * b.x <= 0)).toEqual([]);
  });
});

const someAsteroid = (chance: Chance, { x, y }: Point, spread: number) =>
  asteroidAt(pickOne(chance, SHAPES), {
    x: x + between(chance, -spread, spread),
    y: y + between(chance, -spread, spread),
    heading: between(chance, 0, 360),
  });

/** A case that is decided by less than this is too close for a check by samples. */
const MARGIN = 0.3;

it('DF-14 and DF-15: a move strikes just what its template or final base covers', () => {
  const tally = { struck: 0, clear: 0, bumped: 0, close: 0 };
  for (let seed = 0; seed < 600; seed++) {
    const chance = seededChance(seed);
    const { base, dial } = pickOne(chance, [chassis.xwing, chassis.awing, chassis.yt1300]);
    const [size, maneuver] = [BASE_SIZE[base], pickOne(chance, dial)];
    const start = { pose: { x: 450, y: 450, heading: between(chance, 0, 360) }, size };
    const end = plotCourse(start, maneuver, []).pose;
    const course = plotCourse(start, maneuver, seed % 3 === 0 ? [{ id: 'blocker', pose: end, size: 40 }] : []);
    const asteroid = someAsteroid(chance, along(start.pose, end, between(chance, 0, 1.2)), 70);

    // XW-12's figures.
    const radius = { bank: [80, 130, 180], turn: [35, 62.5, 90] }[maneuver.bearing.slice(0, 4)]?.[maneuver.speed - 1];
    const depthAt = (point: Point) => {
      const onBase = seenFrom(course.pose, point);
      const { x, y } = seenFrom(movedBy(start.pose, { x: size / 2, y: 0 }), point);
      const inward = (radius ?? 0) - (maneuver.bearing.endsWith('left') ? y : -y);
      const [way, aside] = radius ? [radius * Math.atan2(x, inward), Math.hypot(x, inward) - radius] : [x, y];
      return Math.max(
        size / 2 - Math.max(Math.abs(onBase.x), Math.abs(onBase.y)),
        Math.min(way, course.along - way, 10 - Math.abs(aside)),
      );
    };
    // No asteroid is large enough to hide a base, or a template that joins one, so its rim is enough.
    const rim = sidesOf(asteroid.outline).flatMap(([a, b]) => steps(0, 1, 0.01).map((share) => along(a, b, share)));
    const depth = Math.max(...rim.map(depthAt), isWithin(asteroid, course.pose) ? Infinity : -Infinity);
    const verdict = Math.abs(depth) < MARGIN ? 'close' : depth > 0 ? 'struck' : 'clear';
    tally[verdict]++;
    tally.bumped += Number(course.bumped);
    if (verdict !== 'close')
      expect(asteroidsStruck({ asteroids: [asteroid] }, start, maneuver, course), `seed ${seed}`).toEqual(
        verdict === 'struck' ? [0] : [],
      );
  }
  expect(Math.min(tally.struck, tally.clear, tally.bumped)).toBeGreaterThan(150);
  expect(tally.close).toBeLessThan(20);
});

it('DF-25 and DF-26: a shot is obstructed just when every shortest line is cut', () => {
  const tally = { obstructed: 0, clear: 0, bands: 0, close: 0 };
  for (let seed = 0; seed < 240; seed++) {
    const chance = seededChance(seed);
    const hasTurret = seed % 4 < 2;
    // Half the pairs are square on, so that a band of lines is equally short.
    const isSquareOn = seed % 2 === 0;
    const own = { x: 450, y: 450, heading: between(chance, 0, 360) };
    const other = movedBy(own, {
      x: between(chance, 190, 290),
      y: between(chance, -1, 1) * (isSquareOn ? 25 : 60),
      heading: isSquareOn ? 90 : between(chance, 0, 360),
    });
    const game = bareTable()
      .add('a', hasTurret ? FALCON : X_WING, { at: [own.x, own.y, own.heading] })
      .add('d', TIE, { at: [other.x, other.y, other.heading] });
    const asteroids = [0.45, 0.6].map((share) => someAsteroid(chance, along(own, other, share), 55));
    const { table } = inSpace(game, asteroids).play;
    const aimed = aim(table, piece(table, 'a'), 'd', 'primary');
    if (aimed.refusal) continue;

    // The whole of d is in the arc. From each point of its rim, the nearest point of a's base.
    const half = hasTurret ? 40 : 20;
    const clamped = (length: number) => Math.max(-half, Math.min(half, length));
    const corners = [
      [20, 20],
      [-20, 20],
      [-20, -20],
      [20, -20],
    ].map(([x, y]) => movedBy(other, { x: x!, y: y! }));
    const lines = sidesOf(corners).flatMap(([a, b]) =>
      steps(0, 1, 1 / 80).map((share) => {
        const to = along(a, b, share);
        const { x, y } = seenFrom(own, to);
        return { from: movedBy(own, { x: clamped(x), y: clamped(y) }), to, isSquare: Math.abs(y) <= half };
      }),
    );
    const shortest = Math.min(...lines.map(({ from, to }) => distance(from, to)));
    expect(aimed.span!.length, `seed ${seed}`).toBeCloseTo(shortest, 1);
    const isCut = ({ from, to }: { from: Point; to: Point }) =>
      steps(0, 1, 1 / 600).some((share) => asteroids.some((asteroid) => isWithin(asteroid, along(from, to, share))));
    const equal = lines.filter(
      ({ from, to, isSquare }) => distance(from, to) <= shortest + (isSquareOn && isSquare ? 0.01 : 0),
    );
    const isObstructed = equal.every(isCut);
    tally.bands += Number(equal.some(isCut) && !isObstructed);
    if (isObstructed === Boolean(aimed.isObstructed)) tally[isObstructed ? 'obstructed' : 'clear']++;
    else {
      // The samples may miss a graze, or a gap narrower than their spacing, but only with a corner right by the line.
      const { from, to } = aimed.span!;
      const toLine = (corner: Point) =>
        Math.abs((to.x - from.x) * (corner.y - from.y) - (to.y - from.y) * (corner.x - from.x)) / shortest;
      expect(Math.min(...asteroids.flatMap(({ outline }) => outline.map(toLine))), `seed ${seed}`).toBeLessThan(MARGIN);
      tally.close++;
    }
  }
  expect(Math.min(tally.obstructed, tally.clear)).toBeGreaterThan(45);
  expect(tally.bands).toBeGreaterThan(20);
  expect(tally.close).toBeLessThan(4);
});
