// Outlines: polygons that may be concave, but do not cross themselves.
import { TOLERANCE, distance, type Point } from './plane';
import { edgesOf, nearestOnEdge, shortestSpan, type Polygon } from './polygon';

/** By the even-odd rule. A point on the outline itself may go either way. */
function encloses(outline: Polygon, { x, y }: Point): boolean {
  let isInside = false;
  for (const [a, b] of edgesOf(outline)) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) isInside = !isInside;
  }
  return isInside;
}

/** How far from `from` to `to` the edge crosses that line, as a share of it. */
function crossing(from: Point, to: Point, [a, b]: [Point, Point]): number | null {
  const [dx, dy, ex, ey] = [to.x - from.x, to.y - from.y, b.x - a.x, b.y - a.y];
  const cross = dx * ey - dy * ex;
  if (cross === 0) return null;
  const share = ((a.x - from.x) * ey - (a.y - from.y) * ex) / cross;
  const alongEdge = ((a.x - from.x) * dy - (a.y - from.y) * dx) / cross;
  return share >= 0 && share <= 1 && alongEdge >= 0 && alongEdge <= 1 ? share : null;
}

/** Whether they share any point. */
export function outlinesMeet(a: Polygon, b: Polygon): boolean {
  const [[cornerOfA], [cornerOfB], edges] = [a, b, edgesOf(b)];
  if (!cornerOfA || !cornerOfB) return false;
  if (encloses(b, cornerOfA) || encloses(a, cornerOfB)) return true;
  // Most edges of a long outline are nowhere near the other, and the computer tests thousands of moves.
  const reach = Math.max(...b.map((corner) => distance(corner, cornerOfB))) + TOLERANCE;
  const isNear = (from: Point, to: Point) => distance(from, cornerOfB) <= reach + distance(from, to);
  return edgesOf(a).some(([from, to]) => isNear(from, to) && edges.some((edge) => crossing(from, to, edge) !== null));
}

export const gapBetween = (a: Polygon, b: Polygon): number => (outlinesMeet(a, b) ? 0 : shortestSpan(a, b).length);

/** Whether the line passes through the outline. One that only grazes it does not. */
export function isCutBy(outline: Polygon, from: Point, to: Point): boolean {
  const edges = edgesOf(outline);
  const shares = [0, 1, ...edges.flatMap((edge) => crossing(from, to, edge) ?? [])].sort((a, b) => a - b);
  return shares.slice(1).some((end, place) => {
    const share = ((shares[place] ?? end) + end) / 2;
    const middle = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return (
      encloses(outline, middle) && edges.every(([a, b]) => distance(middle, nearestOnEdge(middle, a, b)) > TOLERANCE)
    );
  });
}
