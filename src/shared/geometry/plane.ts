// Millimetres and degrees. y is up, heading 0 is +x, and a positive angle turns left.

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  heading: number;
}

export interface Rect {
  minX: number;
  maxX: number;
  minY: number;
  maxY: number;
}

/** The shortest line between two things. */
export interface Span {
  from: Point;
  to: Point;
  length: number;
}

/** Lengths closer than this are equal (XW-2). */
export const TOLERANCE = 0.001;

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** From 0 up to, but not including, 360. */
export const normalHeading = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** The turn, from -180 to 180, that faces `pose` toward `point`. */
export function bearingTo(pose: Pose, point: Point): number {
  const direction = toDegrees(Math.atan2(point.y - pose.y, point.x - pose.x));
  return normalHeading(direction - pose.heading + 180) - 180;
}

/** Drops the noise of sines and cosines, and the negative zero that JSON cannot keep. */
const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

export function tidyPose({ x, y, heading }: Pose): Pose {
  return { x: tidy(x), y: tidy(y), heading: tidy(normalHeading(heading)) % 360 };
}

/** Where `origin` ends up after a move given in its own frame: x forward, y left. */
export function movedBy(origin: Pose, { x, y, heading = 0 }: Point & { heading?: number }): Pose {
  const cos = Math.cos(toRadians(origin.heading));
  const sin = Math.sin(toRadians(origin.heading));
  return tidyPose({
    x: origin.x + x * cos - y * sin,
    y: origin.y + x * sin + y * cos,
    heading: origin.heading + heading,
  });
}

export function samePose(a: Pose, b: Pose): boolean {
  return distance(a, b) <= TOLERANCE && Math.abs(normalHeading(a.heading - b.heading + 180) - 180) <= TOLERANCE;
}

export function rectContains(rect: Rect, { x, y }: Point): boolean {
  return (
    x >= rect.minX - TOLERANCE && x <= rect.maxX + TOLERANCE && y >= rect.minY - TOLERANCE && y <= rect.maxY + TOLERANCE
  );
}
