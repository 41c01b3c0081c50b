// DF-25 and DF-26: whether an asteroid lies across an attack.
import { isCutBy } from '@shared/geometry/outline';
import { TOLERANCE, type Point, type Span } from '@shared/geometry/plane';
import { shortestSpan, type Polygon } from '@shared/geometry/polygon';
import { cornersOf } from '@shared/geometry/square';
import type { Asteroid, Table } from '@shared/x-wing/table';
import type { Weapon } from '../../cards/card';
import { partInArc } from '../measuring';
import { baseOf, type Placed } from '../pieces';

/** By their places in the table's list. */
export const asteroidsAcross = (asteroids: Asteroid[], { from, to }: Span): number[] =>
  asteroids.flatMap(({ outline }, place) => (isCutBy(outline, from, to) ? [place] : []));

const isCut = (asteroids: Asteroid[], { from, to }: Span) =>
  asteroids.some(({ outline }) => isCutBy(outline, from, to));

/**
 * Between two parallel edges a whole band of lines is equally short. If any is clear, then so is one at the band's
 * side or one that grazes an asteroid's corner, so those are enough.
 */
function equalLines(own: Polygon, other: Polygon, asteroids: Asteroid[]): Span[] {
  const span = shortestSpan(own, other);
  const { from, to, length } = span;
  if (length <= TOLERANCE) return [span];
  const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const ahead = ({ x, y }: Point) => (x - from.x) * cos + (y - from.y) * sin;
  const aside = ({ x, y }: Point) => (y - from.y) * cos - (x - from.x) * sin;
  const faces = [
    own.filter((corner) => ahead(corner) >= -TOLERANCE),
    other.filter((corner) => ahead(corner) <= length + TOLERANCE),
  ];
  const sides = faces.map((corners) => [0, ...corners.map(aside)]);
  const [least, most] = [
    Math.max(...sides.map((all) => Math.min(...all))),
    Math.min(...sides.map((all) => Math.max(...all))),
  ];
  const grazing = asteroids
    .flatMap(({ outline }) => outline.map(aside))
    .filter((shift) => shift > least && shift < most);
  const shifted = ({ x, y }: Point, shift: number) => ({ x: x - shift * sin, y: y + shift * cos });
  return [
    span,
    ...[least, most, ...grazing].map((shift) => ({ from: shifted(from, shift), to: shifted(to, shift), length })),
  ];
}

/** Of the lines as short as `span` that this weapon may measure along, a clear one. Null if there is none. */
export function clearLine(
  { asteroids }: Pick<Table, 'asteroids'>,
  attacker: Placed,
  target: Placed,
  weapon: Pick<Weapon, 'allRound' | 'rearArc'>,
  span: Span,
): Span | null {
  if (!isCut(asteroids, span)) return span;
  const arcs = weapon.rearArc ? (['front', 'rear'] as const) : (['front'] as const);
  const parts = weapon.allRound ? [cornersOf(baseOf(target))] : arcs.map((arc) => partInArc(attacker, target, arc));
  const lines = parts.flatMap((part) =>
    part.length > 0 ? equalLines(cornersOf(baseOf(attacker)), part, asteroids) : [],
  );
  return lines.find((line) => line.length <= span.length + TOLERANCE && !isCut(asteroids, line)) ?? null;
}
