// Where a ship could fly in the rounds after this one, on an empty table.
import { attachment } from '@engine/memory';
import { movedBy, type Pose } from '@shared/geometry/plane';
import { lastRound } from '@shared/x-wing/mission';
import type { Difficulty, Maneuver, Ship, Table } from '@shared/x-wing/table';
import { easiestDifficulty } from '../rules/dials';
import { stressAfter } from '../rules/maneuvers';
import { endPose } from '../rules/movement/templates';
import { baseOf, isOnTable } from '../rules/pieces';
import { chassisOf } from '../rules/stats';
import { getsAway } from './errands';

export interface Spot {
  pose: Pose;
  stress: number;
}

/** From this far inside every edge, any ship can turn away in time. */
const OPEN_SPACE = 260;
/** A large ship can take this many to find that a corner has no way out. */
const MOVES_AHEAD = 3;
/** The risk with only one way to stay on, and with two: next round somebody may be in the way. */
const FEW_WAYS_OUT = [0.04, 0.01];
const ORIGIN: Pose = { x: 0, y: 0, heading: 0 };

interface Step {
  maneuver: Maneuver;
  offset: Pose;
  difficulty: Difficulty;
}

// A ship in a view never changes, and its dial is walked hundreds of times for one decision.
const stepCache = attachment<Step[]>();

function stepsOf(ship: Ship): Step[] {
  const stepOf = ({ bearing, speed }: Maneuver) => {
    const maneuver = { bearing, speed };
    return { maneuver, offset: endPose(baseOf(ship, ORIGIN), maneuver), difficulty: easiestDifficulty(ship, maneuver) };
  };
  return stepCache.get(ship) ?? stepCache.set(ship, chassisOf(ship).dial.map(stepOf));
}

const stepsOpen = (ship: Ship, stress: number) =>
  stress === 0 ? stepsOf(ship) : stepsOf(ship).filter(({ difficulty }) => difficulty !== 'red');

/** Where each legal manoeuvre ends if nothing is in the way. */
export function nextSpots(ship: Ship, { pose, stress }: Spot): (Spot & { maneuver: Maneuver })[] {
  return stepsOpen(ship, stress).map(({ maneuver, offset, difficulty }) => ({
    maneuver,
    pose: movedBy(pose, offset),
    stress: stressAfter(stress, difficulty),
  }));
}

export const roomAround = ({ map }: Table, { x, y }: Pose): number => Math.min(x, y, map.width - x, map.height - y);

function canStayOn(table: Table, ship: Ship, { pose, stress }: Spot, moves: number): boolean {
  if (roomAround(table, pose) >= OPEN_SPACE) return true;
  if (!isOnTable(table, baseOf(ship, pose))) return getsAway(table, ship, pose);
  const leadsOn = ({ offset, difficulty }: Step) =>
    canStayOn(table, ship, { pose: movedBy(pose, offset), stress: stressAfter(stress, difficulty) }, moves - 1);
  return moves === 0 || stepsOpen(ship, stress).some(leadsOn);
}

/**
 * 1 if the ship is lost off the table at `spot`, and nearly 1 if it could not help leaving in a later round. So a loss that
 * is certain always outweighs one that a block or an ion token might bring.
 */
export function edgeRisk(table: Table, ship: Ship, spot: Spot): number {
  if (roomAround(table, spot.pose) >= OPEN_SPACE) return 0;
  if (!isOnTable(table, baseOf(ship, spot.pose))) return getsAway(table, ship, spot.pose) ? 0 : 1;
  const moves = Math.min(MOVES_AHEAD, lastRound(table) - table.round);
  if (moves <= 0) return 0;
  let ways = 0;
  for (const next of nextSpots(ship, spot)) {
    if (canStayOn(table, ship, next, moves - 1) && ++ways > FEW_WAYS_OUT.length) return 0;
  }
  return FEW_WAYS_OUT[ways - 1] ?? (canStayOn(table, ship, spot, 1) ? 0.7 : 0.85);
}
