// Staying on the table, whatever the enemy's dials turn out to be.
import { lastRound } from '@shared/x-wing/mission';
import type { Ship, Table } from '@shared/x-wing/table';
import { ION_DRIFT } from '../../rules/movement/activation';
import { endPose } from '../../rules/movement/templates';
import { baseOf, shipsInPlay } from '../../rules/pieces';
import { secondaryWeaponsOf } from '../../rules/stats';
import { getsAway } from '../errands';
import { edgeRisk, type Spot } from '../lookahead';

/** Far more than any entry or shot is worth. */
export const LOST_SHIP = 200;

/** The chances allowed for one ion drift, and for two: each takes a ship straight on with no dial. */
const DRIFTS = [0.03, 0.003];
const HALF_IONISED = 5;

const facesIon = (table: Table, { side }: Ship) =>
  shipsInPlay(table).some((enemy) => enemy.side !== side && secondaryWeaponsOf(enemy).some(({ weapon }) => weapon.ion));

/** The risk of flying off the table, from 0 to 1, for a ship that ends a round here. */
export function riskAt(table: Table, ship: Ship, { pose, stress }: Spot): number {
  let risk = edgeRisk(table, ship, { pose, stress });
  if (table.round === lastRound(table) || getsAway(table, ship, pose) || !facesIon(table, ship)) return risk;
  // A large ship drifts only with two ion tokens, so the first makes it far likelier.
  const exposure = ship.base === 'large' && ship.tokens.ion === 1 ? HALF_IONISED : 1;
  let drifted = pose;
  for (const chance of DRIFTS) {
    drifted = endPose(baseOf(ship, drifted), ION_DRIFT);
    risk += exposure * chance * edgeRisk(table, ship, { pose: drifted, stress });
  }
  return risk;
}

/** The best few, with their risk taken off. Risk is slow to work out, so only those that could be among them are checked. */
export function safest<T extends { score: number }>(candidates: T[], most: number, riskOf: (candidate: T) => number): T[] {
  const kept: T[] = [];
  for (const candidate of candidates.toSorted((a, b) => b.score - a.score)) {
    if (candidate.score <= (kept[most - 1]?.score ?? -Infinity)) break;
    kept.push({ ...candidate, score: candidate.score - LOST_SHIP * riskOf(candidate) });
    kept.sort((a, b) => b.score - a.score);
  }
  return kept.slice(0, most);
}
