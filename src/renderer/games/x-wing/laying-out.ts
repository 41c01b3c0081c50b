// A dogfight's set-up: initiative, asteroids and edges, before any ship is on the table.
import { clamp, toRadians, type Point, type Pose, type Rect } from '@shared/geometry/plane';
import type { XWingEvent } from '@shared/x-wing/events';
import { EDGES, type Edge } from '@shared/x-wing/mission';
import { BASE_SIZE, RANGE_BAND, type TableMap } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';

type Size = Pick<TableMap, 'width' | 'height'>;

export const OPPOSITE: Record<Edge, Edge> = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };

/** Before the first dials. */
export const isSettingUp = ({ round, phase }: View): boolean => round <= 1 && phase === 'deployment';

const hasBeen = (log: XWingEvent[], wanted: XWingEvent['type']) => log.some(({ type }) => type === wanted);

const isBare = (view: View) =>
  view.mission.game === 'dogfight' && isSettingUp(view) && view.ships.every(({ area }) => area === 'reserve');

/** The table names a side before it is settled, which is not to be shown. */
export const hasInitiative = (view: View, log: XWingEvent[]): boolean =>
  !isBare(view) || hasBeen(log, 'initiativeTaken');

export const hasEdges = (view: View, log: XWingEvent[]): boolean => !isBare(view) || hasBeen(log, 'edgeTaken');

/** The strip of the table, one range band deep, that lies along this edge. */
export function stripAlong({ width, height }: Size, edge: Edge): Rect {
  const whole = { minX: 0, maxX: width, minY: 0, maxY: height };
  const inner = {
    left: { maxX: RANGE_BAND },
    right: { minX: width - RANGE_BAND },
    top: { minY: height - RANGE_BAND },
    bottom: { maxY: RANGE_BAND },
  };
  return { ...whole, ...inner[edge] };
}

/** The edge that a point is on or beside, from either side of it. */
export function edgeAt({ width, height }: Size, { x, y }: Point): Edge | undefined {
  const inside = { left: x, right: width - x, top: height - y, bottom: y };
  const [nearest] = EDGES.toSorted((one, other) => inside[one] - inside[other]);
  return nearest && Math.abs(inside[nearest]) <= RANGE_BAND * 1.5 ? nearest : undefined;
}

/** A large base that is turned too wide for its strip fits only flush with the edge (DF-8), which no hand could find. */
export function flushWithEdge(pose: Pose, { width }: Size, strip: Rect): Pose {
  const turn = toRadians(pose.heading);
  const half = (BASE_SIZE.large / 2) * (Math.abs(Math.cos(turn)) + Math.abs(Math.sin(turn)));
  const [isLeft, depth] = [strip.minX <= 0, strip.maxX - strip.minX];
  const inside = isLeft ? pose.x : width - pose.x;
  const kept = half * 2 > depth ? half : clamp(inside, half, depth - half);
  // One that is dragged well clear is let go, and refused like any other.
  return inside <= depth ? { ...pose, x: isLeft ? kept : width - kept } : pose;
}
