import { TOLERANCE, rectContains, toRadians, type Point, type Pose, type Rect } from './plane';
import type { Polygon } from './polygon';

export interface Square {
  pose: Pose;
  size: number;
}

export function cornersOf({ pose, size }: Square): Polygon {
  const cos = (Math.cos(toRadians(pose.heading)) * size) / 2;
  const sin = (Math.sin(toRadians(pose.heading)) * size) / 2;
  return [
    { x: pose.x + cos + sin, y: pose.y + sin - cos },
    { x: pose.x + cos - sin, y: pose.y + sin + cos },
    { x: pose.x - cos - sin, y: pose.y - sin + cos },
    { x: pose.x - cos + sin, y: pose.y - sin - cos },
  ];
}

/** How far one square must move to clear the other, by the separating axis test. Zero when they are apart. */
export function penetration(a: Square, b: Square): number {
  const dx = b.pose.x - a.pose.x;
  const dy = b.pose.y - a.pose.y;
  if (dx * dx + dy * dy > (a.size + b.size) ** 2 / 2) return 0;

  const twist = toRadians(a.pose.heading - b.pose.heading);
  const spread = Math.abs(Math.cos(twist)) + Math.abs(Math.sin(twist));
  const depthAlongAxesOf = (own: Square, other: Square) => {
    const [cos, sin] = [Math.cos(toRadians(own.pose.heading)), Math.sin(toRadians(own.pose.heading))];
    const apart = Math.max(Math.abs(dx * cos + dy * sin), Math.abs(dy * cos - dx * sin));
    return (own.size + other.size * spread) / 2 - apart;
  };
  return Math.max(0, Math.min(depthAlongAxesOf(a, b), depthAlongAxesOf(b, a)));
}

/** Flush contact is not overlap (XW-11). */
export const overlaps = (a: Square, b: Square): boolean => penetration(a, b) > TOLERANCE;

export const isInside = (square: Square, rect: Rect): boolean =>
  cornersOf(square).every((corner) => rectContains(rect, corner));

/** The point `reach` away from the square's outline, `degrees` left of straight ahead as seen from its centre. */
export function pointAtReach(size: number, reach: number, degrees: number): Point {
  const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
  const [major, minor] = [Math.max(Math.abs(cos), Math.abs(sin)), Math.min(Math.abs(cos), Math.abs(sin))];
  const half = size / 2;
  const pastEdge = (half + reach) / major;
  const towardCorner = half * (major + minor);
  const radius =
    pastEdge * minor <= half ? pastEdge : towardCorner + Math.sqrt(towardCorner ** 2 - 2 * half ** 2 + reach ** 2);
  return { x: radius * cos, y: radius * sin };
}
