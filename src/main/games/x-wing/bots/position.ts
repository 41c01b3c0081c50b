// Scores any place on the surface that a dial, a barrel roll or a boost could lead to.
import type { Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { ION_DRIFT } from '../rules/movement/activation';
import { endPose } from '../rules/movement/templates';
import { baseOf } from '../rules/pieces';
import { mindsStress, secondaryWeaponsOf } from '../rules/stats';
import { approachWorth } from './approach';
import { STRIKE, trapRisk } from './asteroids';
import { expectedEnemies, fightWorth } from './dogfight';
import { exitOf } from './goals';
import { edgeRisk, roomAround, type Spot } from './lookahead';
import { entryWorth } from './waves';

export const LOST_SHIP = 1000;
export const FIGHT = 10;
const TRENCH = { rebels: 150, imperials: 110 };
const STRESS = 3;
/** For each point of damage that a ship brings on itself. */
export const SELF_HARM = 15;
/** For a bump or a strike. */
export const LOST_ACTION = 12;
/** A bump can swing a base that hugs the edge over it. */
const EDGE_MARGIN = 90;
const HUGGING_EDGE = 8;
/** The chance allowed for an ion drift next round. */
const DRIFT = 0.05;

export interface PositionScorer {
  spot(spot: Spot): number;
  /** For entering the trench now. Null if that would gain nothing. */
  entry(wave: number, zone: number): number | null;
}

export function positionScorerFor(view: View, ship: Ship): PositionScorer {
  const enemies = expectedEnemies(view, ship);
  const worth = entryWorth(view, ship);
  const hugging = exitOf(view, ship) ? 0 : HUGGING_EDGE;
  const minds = mindsStress(ship);
  // A large ship drifts far, and a cannon reaches far. A small ship takes its chance against a turret.
  const fearsIon = enemies.some((enemy) =>
    secondaryWeaponsOf(enemy).some(({ weapon }) => weapon.ion && (ship.base === 'large' || !weapon.allRound)),
  );
  const driftRisk = ({ pose, stress }: Spot) =>
    fearsIon ? DRIFT * edgeRisk(view, ship, { pose: endPose(baseOf(ship, pose), ION_DRIFT), stress }) : 0;
  return {
    spot: (spot) =>
      FIGHT * fightWorth(view, ship, spot.pose, enemies) +
      (worth ? TRENCH[ship.side] * approachWorth(view, ship, spot, worth) : 0) -
      (minds ? STRESS : STRESS / 6) * spot.stress -
      hugging * Math.max(0, 1 - roomAround(view, spot.pose) / EDGE_MARGIN) -
      (STRIKE * SELF_HARM + LOST_ACTION) * trapRisk(view, ship, spot) -
      LOST_SHIP * (edgeRisk(view, ship, spot) + driftRisk(spot)),
    entry(wave, zone) {
      const isUnfit = ship.side === 'rebels' && ship.tokens.stress > 0 && minds;
      const prize = isUnfit ? 0 : (worth?.(wave, zone) ?? 0);
      return prize > 0 ? TRENCH[ship.side] * prize + FIGHT / 2 : null;
    },
  };
}
