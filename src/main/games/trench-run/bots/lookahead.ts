// Where a ship could fly in the rounds after this one, on an empty table.
import { movedBy, type Pose } from '@shared/geometry/plane';
import { LAST_ROUND, type Difficulty, type Ship, type Table } from '@shared/trench-run/table';
import { easiestDifficulty, stressAfter } from '../rules/dials';
import { endPose } from '../rules/movement/templates';
import { baseOf, isOnTable } from '../rules/pieces';
import { chassisOf } from '../rules/stats';

export interface Spot {
  pose: Pose;
  stress: number;
}

/** From this far inside every edge, any ship can turn away in time. */
const OPEN_SPACE = 260;
const ORIGIN: Pose = { x: 0, y: 0, heading: 0 };

// A ship in a view never changes, and its dial is walked hundreds of times for one decision.
const stepCache = new WeakMap<Ship, { offset: Pose; difficulty: Difficulty }[]>();

function stepsOf(ship: Ship) {
  const steps =
    stepCache.get(ship) ??
    chassisOf(ship).dial.map((maneuver) => ({
      offset: endPose(baseOf(ship, ORIGIN), maneuver),
      difficulty: easiestDifficulty(ship, maneuver),
    }));
  stepCache.set(ship, steps);
  return steps;
}

export function nextSpots(ship: Ship, { pose, stress }: Spot): Spot[] {
  return stepsOf(ship)
    .filter(({ difficulty }) => stress === 0 || difficulty !== 'red')
    .map(({ offset, difficulty }) => ({ pose: movedBy(pose, offset), stress: stressAfter(stress, difficulty) }));
}

export const roomAround = ({ map }: Table, { x, y }: Pose): number => Math.min(x, y, map.width - x, map.height - y);

function canStayOn(table: Table, ship: Ship, spot: Spot, moves: number): boolean {
  if (roomAround(table, spot.pose) >= OPEN_SPACE) return true;
  if (!isOnTable(table, baseOf(ship, spot.pose))) return false;
  return moves === 0 || nextSpots(ship, spot).some((next) => canStayOn(table, ship, next, moves - 1));
}

/** 1 if the ship is off the table at `spot`, less if it could not help leaving in a later round, and otherwise 0. */
export function edgeRisk(table: Table, ship: Ship, spot: Spot): number {
  if (canStayOn(table, ship, spot, Math.min(2, LAST_ROUND - table.round))) return 0;
  if (!canStayOn(table, ship, spot, 0)) return 1;
  return canStayOn(table, ship, spot, 1) ? 0.1 : 0.3;
}
