// Staying on the table, whatever the enemy's dials turn out to be.
import type { Maneuver, Ship, Table } from '@shared/trench-run/table';
import { baseOf, isOnTable } from '../../rules/pieces';
import { endPose, poseAlong, templateFor } from '../../rules/templates';
import { edgeRisk, roomAround } from '../lookahead';

/** Far more than any entry or shot is worth. */
export const LOST_SHIP = 200;
const STOPS = 12;
const LONGEST_MOVE = 280;
const OPEN_SPACE = 260;

/** From 0 to 1. A bump can stop a ship anywhere along its template, and then a K-turn does not turn round. */
export function riskOfFleeing(table: Table, ship: Ship, maneuver: Maneuver, stress: number): number {
  const base = baseOf(ship);
  if (roomAround(table, base.pose) > LONGEST_MOVE + OPEN_SPACE) return 0;
  const template = templateFor(maneuver);
  let ifStopped = 0;
  for (let stop = 1; stop <= STOPS; stop++) {
    const pose = poseAlong(base, template, ((template.length + base.size) * stop) / STOPS - base.size);
    if (!isOnTable(table, { pose, size: base.size + 4 })) ifStopped += 0.2 / STOPS;
    else if (stop === STOPS && maneuver.bearing === 'k-turn') ifStopped += edgeRisk(table, ship, { pose, stress }) / 20;
  }
  return edgeRisk(table, ship, { pose: endPose(base, maneuver), stress }) + ifStopped;
}

/** Risk is slow to work out, so only the candidates that could still win are checked. */
export function safest<T extends { score: number }>(candidates: T[], riskOf: (candidate: T) => number): T {
  let [best, top] = [candidates[0], -Infinity];
  for (const candidate of candidates.toSorted((a, b) => b.score - a.score)) {
    if (candidate.score <= top) break;
    const score = candidate.score - LOST_SHIP * riskOf(candidate);
    if (score > top) [best, top] = [candidate, score];
  }
  if (!best) throw new Error('There is nothing to choose from.');
  return best;
}
