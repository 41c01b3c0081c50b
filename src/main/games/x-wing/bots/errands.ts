// How near a place brings a ship that is to leave by an edge, or to keep away.
import { sum } from '@engine/statistics';
import { bearingTo, distance, movedBy, type Pose } from '@shared/geometry/plane';
import { EDGES, lastRound } from '@shared/x-wing/mission';
import type { Ship, Table } from '@shared/x-wing/table';
import { exitEdgeOf } from '../rules/movement/exits';
import { PACE, PER_DEGREE, exitOf, gapToEdge, goalOf, wayToEdge } from './goals';

/** In millimetres, a lead that no ship can close in a move. */
const SAFE_LEAD = 800;
/** Getting away is as good as being this much nearer. */
const AWAY = 1500;

/** Whether a ship that means to leave has done so by ending a move here. */
export const getsAway = (view: Table, ship: Ship, pose: Pose): boolean =>
  exitOf(view, ship) !== null && exitEdgeOf(view, ship, pose) !== undefined;

/** It looks a move ahead, where a corner is as bad as an enemy. */
function wayToSafety(view: Table, pose: Pose, enemies: Pose[]): number {
  const ahead = movedBy(pose, { x: PACE, y: 0 });
  const leads = enemies.map((enemy) => distance(enemy, ahead) + PER_DEGREE * Math.abs(bearingTo(enemy, ahead)));
  const walls = EDGES.map((edge) => Math.max(0, PACE - gapToEdge(view, ahead, edge)));
  return SAFE_LEAD - Math.min(SAFE_LEAD, ...leads) + sum(walls) / 2;
}

/** In millimetres, how far a ship that ends its move here is from doing its errand. 0 for one that is to fight. */
export function wayToGo(view: Table, ship: Ship, pose: Pose, enemies: Pose[]): number {
  const { errand } = goalOf(view, ship);
  if (errand === 'fight') return 0;
  if (errand === 'flee') return view.round < lastRound(view) ? wayToSafety(view, pose, enemies) / 2 : 0;
  return getsAway(view, ship, pose) ? -AWAY : wayToEdge(view, pose, errand);
}
