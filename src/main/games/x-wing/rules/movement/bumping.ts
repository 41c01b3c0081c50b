import { TOLERANCE, distance, type Pose } from '@shared/geometry/plane';
import { overlaps, penetration, type Square } from '@shared/geometry/square';
import type { Maneuver, ShipId } from '@shared/x-wing/table';
import type { Obstacle } from '../pieces';
import { endPose, poseAlong, templateFor } from './templates';

export interface Course {
  pose: Pose;
  bumped: boolean;
  touching: ShipId[];
  /** How far along the path the rear edge got. */
  along: number;
}

/** On any curved template, no corner of a base moves more than this many times as fast as its rear edge. */
const CORNER_SPEED_LIMIT = 4;
/** A ship stops the move if going on by `NUDGE` would press into it by more than `PRESS`. */
const NUDGE = 0.02;
const PRESS = TOLERANCE / 100;

/** XW-14 and XW-15: where a manoeuvre really ends, and which ships stop it. A coarser `grain` is quicker, and may stop that much short. */
export function plotCourse(base: Square, maneuver: Maneuver, others: readonly Obstacle[], grain = TOLERANCE): Course {
  const template = templateFor(maneuver);
  const end = endPose(base, maneuver);
  if (!others.some((other) => overlaps({ pose: end, size: base.size }, other))) {
    return { pose: end, bumped: false, touching: [], along: template.length };
  }

  const near = others.filter((other) => distance(other.pose, base.pose) < template.length + 2 * base.size + other.size);
  const baseAt = (along: number) => ({ pose: poseAlong(base, template, along), size: base.size });
  const speedLimit = template.angle === 0 ? 1 : CORNER_SPEED_LIMIT;

  // Each step back is one that cannot be enough to clear the overlap, so no gap is skipped, however narrow.
  let along = template.length;
  let lastBlocked = along;
  while (along > -base.size) {
    const here = baseAt(along);
    const depth = near.reduce((most, other) => Math.max(most, penetration(here, other)), 0);
    if (depth <= TOLERANCE) break;
    lastBlocked = along;
    along = Math.max(-base.size, along - Math.max(depth / speedLimit, grain));
  }

  // A move no longer than the tolerance counts as none, so that the ship keeps touching whatever it was touching.
  if (along < NUDGE - base.size) along = -base.size;

  const stopped = baseAt(along);
  const [nudged, blocked] = [baseAt(along + NUDGE), baseAt(lastBlocked)];
  const touching = near
    .filter((other) => overlaps(blocked, other) || penetration(nudged, other) > penetration(stopped, other) + PRESS)
    .map((other) => other.id);
  return { pose: stopped.pose, bumped: true, touching, along };
}
