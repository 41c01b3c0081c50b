// Convex polygons, with their corners listed anticlockwise. A single point counts as one.
import { TOLERANCE, clamp, movedBy, toRadians, type Point, type Pose, type Span } from './plane';

export type Polygon = readonly Point[];

export function edgesOf(polygon: Polygon): [Point, Point][] {
  return polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length] ?? corner]);
}

/** What is left of `polygon` on the left of the line through `line` along its heading, the line included. */
export function clipToLeftOf(polygon: Polygon, line: Pose, slack = 0): Polygon {
  const cos = Math.cos(toRadians(line.heading));
  const sin = Math.sin(toRadians(line.heading));
  const leftness = (point: Point) => (point.y - line.y) * cos - (point.x - line.x) * sin + slack;
  const kept: Point[] = [];
  for (let edge = 0; edge < polygon.length; edge++) {
    const from = polygon[edge] as Point;
    const to = polygon[(edge + 1) % polygon.length] as Point;
    const start = leftness(from);
    const end = leftness(to);
    if (start >= 0) kept.push(from);
    if (start >= 0 !== end >= 0) {
      const share = start / (start - end);
      kept.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
  }
  return kept;
}

/** What is left of `polygon` inside a wedge of less than 180 degrees, its lines included. */
export function clipToWedge(polygon: Polygon, apex: Pose, degrees: number): Polygon {
  const rightLine = movedBy(apex, { x: 0, y: 0, heading: -degrees / 2 });
  const leftLineReversed = movedBy(apex, { x: 0, y: 0, heading: degrees / 2 + 180 });
  const exact = clipToLeftOf(clipToLeftOf(polygon, rightLine), leftLineReversed);
  if (exact.length > 0) return exact;
  return clipToLeftOf(clipToLeftOf(polygon, rightLine, TOLERANCE), leftLineReversed, TOLERANCE);
}

export function nearestOnEdge(point: Point, from: Point, to: Point): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const lengthSquared = dx * dx + dy * dy;
  const share =
    lengthSquared === 0 ? 0 : clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / lengthSquared, 0, 1);
  return { x: from.x + dx * share, y: from.y + dy * share };
}

/** The shortest line between the outlines of two polygons that do not cross. */
export function shortestSpan(a: Polygon, b: Polygon): Span {
  let best: Span | null = null;
  // Roots are slow, and a corner that is no nearer by the square is no nearer by its root.
  let leastSquare = Infinity;
  for (const corners of [a, b]) {
    const other = corners === a ? b : a;
    for (let edge = 0; edge < other.length; edge++) {
      const from = other[edge] as Point;
      const to = other[(edge + 1) % other.length] as Point;
      for (const corner of corners) {
        const near = nearestOnEdge(corner, from, to);
        const square = (near.x - corner.x) ** 2 + (near.y - corner.y) ** 2;
        if (square >= leastSquare) continue;
        leastSquare = square;
        const length = Math.sqrt(square);
        if (best && length >= best.length) continue;
        best = corners === a ? { from: corner, to: near, length } : { from: near, to: corner, length };
      }
    }
  }
  if (!best) throw new Error('An empty polygon has no distance.');
  return best;
}
