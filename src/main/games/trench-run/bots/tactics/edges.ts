// Staying on the table, whatever the enemy's dials turn out to be.
import { LAST_ROUND, type Maneuver, type Ship, type Table } from '@shared/trench-run/table';
import { ION_DRIFT } from '../../rules/movement/activation';
import { endPose, poseAlong, templateFor } from '../../rules/movement/templates';
import { baseOf, isOnTable } from '../../rules/pieces';
import { edgeRisk, type Spot } from '../lookahead';

/** Far more than any entry or shot is worth. */
export const LOST_SHIP = 200;
const STOPS = 12;

/** The chances allowed for one ion drift, and for two: each takes a ship straight on with no dial. */
const DRIFTS = [0.03, 0.003];
const HALF_IONISED = 5;

/** From 0 to 1, for a ship that ends a round here. */
export function riskAt(table: Table, ship: Ship, { pose, stress }: Spot): number {
  let risk = edgeRisk(table, ship, { pose, stress });
  if (table.round === LAST_ROUND) return risk;
  // A large ship drifts only with two ion tokens, so the first makes it far likelier.
  const exposure = ship.base === 'large' && ship.tokens.ion === 1 ? HALF_IONISED : 1;
  let drifted = pose;
  for (const chance of DRIFTS) {
    drifted = endPose(baseOf(ship, drifted), ION_DRIFT);
    risk += exposure * chance * edgeRisk(table, ship, { pose: drifted, stress });
  }
  return risk;
}

/** From 0 to 1. A bump can stop a ship anywhere along its template, and then a K-turn does not turn round. */
export function riskOfFleeing(table: Table, ship: Ship, maneuver: Maneuver, stress: number): number {
  const base = baseOf(ship);
  const template = templateFor(maneuver);
  let ifStopped = 0;
  for (let stop = 1; stop <= STOPS; stop++) {
    const pose = poseAlong(base, template, ((template.length + base.size) * stop) / STOPS - base.size);
    if (!isOnTable(table, { pose, size: base.size + 4 })) ifStopped += 0.2 / STOPS;
    else if (stop === STOPS && maneuver.bearing === 'k-turn') ifStopped += edgeRisk(table, ship, { pose, stress }) / 20;
  }
  return riskAt(table, ship, { pose: endPose(base, maneuver), stress }) + ifStopped;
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
