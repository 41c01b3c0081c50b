// DF-6: the sides take turns to place the asteroids.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { gapBetween } from '@shared/geometry/outline';
import { TOLERANCE, distance, type Point, type Pose, type Rect } from '@shared/geometry/plane';
import { otherSide, type Reason, type Side } from '@shared/play';
import { listed } from '@shared/words';
import { asteroidChoiceSchema } from '@shared/x-wing/aids';
import { ASTEROID_REACH, SHAPES, asteroidAt } from '@shared/x-wing/asteroids';
import { PLACE } from '@shared/x-wing/decision';
import { RANGE_BAND, type Asteroid, type Table, type TableMap } from '@shared/x-wing/table';
import type { Frame, FrameOf } from '../../rules/frames';
import type { Entry, Offer, Prompt } from '../../rules/prompt';
import { announce, interrupt, type Play } from '../../rules/state';
import { seatFor } from './initiative';

const EDGE_GAP = 2 * RANGE_BAND;
const ASTEROID_GAP = RANGE_BAND;

/** Near each of these a place is offered ready-made, as shares of the way across the field and up it. */
const SPOTS: [label: string, x: number, y: number][] = [
  ['In the middle', 0.5, 0.5],
  ['Upper left', 0.14, 0.86],
  ['Lower right', 0.86, 0.14],
  ['Upper right', 0.86, 0.86],
  ['Lower left', 0.14, 0.14],
  ['At the top', 0.5, 0.9],
  ['At the bottom', 0.5, 0.1],
  ['On the left', 0.1, 0.5],
  ['On the right', 0.9, 0.5],
];
/** How far from its spot a ready-made place may be, and the steps in which places are tried. */
const LEEWAY = 40;
const COARSE_STEP = 10;
const FINE = { step: 4, degrees: 30 };
/** Every asteroid covers at least this much round its centre. */
const CORE = 10;

type Field = Pick<Table, 'map' | 'asteroids'>;

export const fieldOf = ({ width, height }: TableMap): Rect => ({
  minX: EDGE_GAP,
  maxX: width - EDGE_GAP,
  minY: EDGE_GAP,
  maxY: height - EDGE_GAP,
});

export function whyNotPlaced({ map, asteroids }: Field, { pose, outline }: Asteroid): Reason | null {
  const toEdge = Math.min(...outline.flatMap(({ x, y }) => [x, y, map.width - x, map.height - y]));
  if (toEdge <= EDGE_GAP + TOLERANCE)
    return { reason: 'All of it must be beyond range 2 of every edge.', rule: 'DF-6' };
  const isCrowding = (other: Asteroid) =>
    distance(pose, other.pose) <= ASTEROID_GAP + 2 * ASTEROID_REACH &&
    gapBetween(outline, other.outline) <= ASTEROID_GAP + TOLERANCE;
  return asteroids.some(isCrowding)
    ? { reason: 'It must be beyond range 1 of every other asteroid.', rule: 'DF-6' }
    : null;
}

const unusedShapes = ({ asteroids }: Field) =>
  SHAPES.filter((shape) => !asteroids.some((placed) => placed.shape === shape));

export function readAsteroid(table: Field, { shape, pose }: { shape: number; pose: Pose }): Asteroid {
  const unused = unusedShapes(table);
  if (!unused.includes(shape))
    throw new Refusal({
      reason: `Asteroid ${shape} is not one of those left: ${listed(unused.map(String))}.`,
      rule: 'DF-6',
    });
  return asteroidAt(shape, pose);
}

function* pointsIn({ minX, maxX, minY, maxY }: Rect, step: number): Generator<Point> {
  for (let x = minX; x <= maxX; x += step) for (let y = minY; y <= maxY; y += step) yield { x, y };
}

function firstFit(table: Field, shapes: number[], points: Iterable<Point>, headings: number[]): Asteroid | undefined {
  for (const point of points) {
    const isHopeless = ({ pose, outline }: Asteroid) =>
      distance(point, pose) <= ASTEROID_GAP + CORE + ASTEROID_REACH &&
      gapBetween([point], outline) <= ASTEROID_GAP + CORE;
    if (table.asteroids.some(isHopeless)) continue;
    for (const shape of shapes) {
      const fit = headings
        .map((heading) => asteroidAt(shape, { ...point, heading }))
        .find((asteroid) => !whyNotPlaced(table, asteroid));
      if (fit) return fit;
    }
  }
  return undefined;
}

/** The largest that is left, near each spot. Failing that, any that fits anywhere. */
function readyMade(table: Field): { label: string; asteroid: Asteroid }[] {
  const field = fieldOf(table.map);
  const shapes = unusedShapes(table);
  const nearSpots = SPOTS.flatMap(([label, across, up], place) => {
    const spot = { x: field.minX + across * (field.maxX - field.minX), y: field.minY + up * (field.maxY - field.minY) };
    const around = { minX: spot.x - LEEWAY, maxX: spot.x + LEEWAY, minY: spot.y - LEEWAY, maxY: spot.y + LEEWAY };
    const points = [...pointsIn(around, COARSE_STEP)].sort((a, b) => distance(a, spot) - distance(b, spot));
    const asteroid = firstFit(table, shapes.slice(-1), points, [(place * 140 + shapes.length * 50) % 360]);
    return asteroid ? [{ label, asteroid }] : [];
  });
  if (nearSpots.length > 0) return nearSpots;
  const inner = { minX: field.minX + CORE, maxX: field.maxX - CORE, minY: field.minY + CORE, maxY: field.maxY - CORE };
  const headings = Array.from({ length: 360 / FINE.degrees }, (_, step) => step * FINE.degrees);
  const asteroid =
    firstFit(table, shapes, pointsIn(inner, COARSE_STEP), headings) ??
    firstFit(table, shapes, pointsIn(inner, FINE.step), headings);
  return asteroid ? [{ label: 'Where there is room', asteroid }] : [];
}

const placerOf = ({ asteroids, initiative }: Table): Side =>
  asteroids.length % 2 === 0 ? initiative : otherSide(initiative);

const ASK: Frame = { type: 'pickAsteroid' };

export const callAsteroids = (play: Play): void => interrupt(play, ASK);

export function asteroidPrompt({ table }: Play): Prompt[] {
  const shapes = unusedShapes(table);
  if (shapes.length === 0) return [];
  const placing = (asteroid: Asteroid): Frame[] => [{ type: 'placeAsteroid', asteroid }, ASK];
  const offers = readyMade(table).map(({ label, asteroid }): Offer => ({
    id: label.toLowerCase().replaceAll(' ', '-'),
    verb: 'asteroid',
    label,
    asteroid,
    effects: placing(asteroid),
  }));
  const byHand: Entry = {
    id: PLACE,
    verb: 'asteroid',
    label: 'Place by hand',
    read(payload) {
      const asteroid = readAsteroid(table, parseOrRefuse(asteroidChoiceSchema, payload, 'That asteroid', 'DF-6'));
      const refusal = whyNotPlaced(table, asteroid);
      if (refusal) throw new Refusal(refusal);
      return placing(asteroid);
    },
  };
  const startAgain: Offer = {
    id: 'again',
    verb: 'asteroid',
    label: 'Start again',
    effects: [{ type: 'clearAsteroids' }, ASK],
  };
  return [
    {
      seat: seatFor(table, placerOf(table), Math.floor(table.asteroids.length / 2)),
      kind: 'asteroid',
      prompt: `Place asteroid ${table.asteroids.length + 1} of ${SHAPES.length}`,
      rule: 'DF-6',
      hint: 'beyond range 2 of every edge, and beyond range 1 of the others',
      regions: [fieldOf(table.map)],
      shapes,
      entries: offers.length > 0 ? [...offers, byHand] : [startAgain],
    },
  ];
}

export function placeAsteroid(play: Play, { asteroid }: FrameOf<'placeAsteroid'>): void {
  const { table } = play;
  announce(play, { type: 'asteroidPlaced', side: placerOf(table), asteroid, rule: 'DF-6' });
  table.asteroids = [...table.asteroids, asteroid];
}

export function clearAsteroids(play: Play): void {
  play.table.asteroids = [];
  announce(play, { type: 'asteroidsCleared', rule: 'DF-6' });
}
