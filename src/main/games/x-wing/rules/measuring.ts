import { TOLERANCE, distance, movedBy, toRadians, type Point, type Span } from '@shared/geometry/plane';
import { clipToWedge, shortestSpan, type Polygon } from '@shared/geometry/polygon';
import { cornersOf } from '@shared/geometry/square';
import { ARC_DEGREES, BASE_SIZE, MAX_RANGE, RANGE_BAND, type Ship, type Table } from '@shared/x-wing/table';
import { centreOffSurface, reachesOffSurface } from '../scenarios/terms';
import { baseOf, poseOf, shipsInPlay, type Placed } from './pieces';

/** XW-17: a boundary belongs to the nearer band. Beyond `MAX_RANGE` is out of range. */
export const rangeOf = (length: number): number => Math.max(1, Math.ceil((length - TOLERANCE) / RANGE_BAND));

export const spanBetween = (a: Placed, b: Placed): Span => shortestSpan(cornersOf(baseOf(a)), cornersOf(baseOf(b)));

/** XW-18: the part of the target's base that is in the front arc, or the rear one. */
export function partInArc(attacker: Placed, target: Placed, arc: 'front' | 'rear'): Polygon {
  if (arc === 'front' && isClearlyOutsideArc(attacker, target)) return [];
  const facing = arc === 'front' ? poseOf(attacker) : movedBy(poseOf(attacker), { x: 0, y: 0, heading: 180 });
  return clipToWedge(cornersOf(baseOf(target)), facing, ARC_DEGREES[attacker.base]);
}

/** XW-19: the line to the nearest part of the target that is in the arc, if any is. */
export function spanInArc(attacker: Placed, target: Placed, arc: 'front' | 'rear' = 'front'): Span | null {
  const inArc = partInArc(attacker, target, arc);
  return inArc.length > 0 ? shortestSpan(cornersOf(baseOf(attacker)), inArc) : null;
}

/** XW-20: the nearer of the two, for a target in both. */
export function spanInArcs(attacker: Placed, target: Placed, hasRearArc = false): Span | null {
  const [front, rear] = [spanInArc(attacker, target), hasRearArc ? spanInArc(attacker, target, 'rear') : null];
  return front && rear && rear.length < front.length ? rear : (front ?? rear);
}

/** A quick test by centres, which spares measuring most pairs. False does not mean in range. */
export function isClearlyBeyond(a: Ship, b: Ship, range = MAX_RANGE): boolean {
  const halfDiagonals = (BASE_SIZE[a.base] + BASE_SIZE[b.base]) * Math.SQRT1_2;
  return distance(poseOf(a), poseOf(b)) > range * RANGE_BAND + halfDiagonals + 1;
}

const edgeOf = (degrees: number) => ({ cos: Math.cos(toRadians(degrees / 2)), sin: Math.sin(toRadians(degrees / 2)) });
const ARC_EDGES = { small: edgeOf(ARC_DEGREES.small), large: edgeOf(ARC_DEGREES.large) };

/** How far the target's centre is outside the nearer line of the attacker's arcs. Below 0 if it is inside. */
export function gapToArc(attacker: Placed, target: Placed, hasRearArc = false): number {
  const [from, to, edge] = [poseOf(attacker), poseOf(target), ARC_EDGES[attacker.base]];
  const heading = toRadians(from.heading);
  const [dx, dy, cos, sin] = [to.x - from.x, to.y - from.y, Math.cos(heading), Math.sin(heading)];
  const ahead = dx * cos + dy * sin;
  return Math.abs(dy * cos - dx * sin) * edge.cos - (hasRearArc ? Math.abs(ahead) : ahead) * edge.sin;
}

/** A quick test by centres too: no corner of the target reaches across the gap, which is to the front arc unless given. */
export const isClearlyOutsideArc = (attacker: Placed, target: Placed, gap = gapToArc(attacker, target)): boolean =>
  gap > BASE_SIZE[target.base] * Math.SQRT1_2 + 1;

/** Whether a lock or card of this range reaches from one ship to the other. */
export function reaches(from: Ship, to: Ship, range: number): boolean {
  if (!from.pose || !to.pose) return reachesOffSurface(from, to);
  if (isClearlyBeyond(from, to, range)) return false;
  // Bases are nearer than their centres, so most pairs in range need no measuring either.
  return (
    from.id === to.id ||
    rangeOf(distance(from.pose, to.pose)) <= range ||
    rangeOf(spanBetween(from, to).length) <= range
  );
}

export function otherFriendsWithin(table: Table, ship: Ship, range: number): Ship[] {
  return shipsInPlay(table).filter(
    (other) => other.side === ship.side && other.id !== ship.id && reaches(ship, other, range),
  );
}

/** Between centres: more than a move with its actions plus a blast, and more than an ejection plus a shot. */
const FAR = 700;

export const centreOf = ({ map }: Table, ship: Ship): Point => ship.pose ?? centreOffSurface(map, ship);

export const isFarFrom = (table: Table, ship: Ship, point: Point): boolean =>
  distance(centreOf(table, ship), point) > FAR;
