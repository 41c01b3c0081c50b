import { BASE_SIZE, type Ship, type Slot } from '@shared/x-wing/table';
import { slotPose, trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { returnsWhenDestroyed } from '../../rules/deployment/replacements';
import { difficultyOf } from '../../rules/dials';
import { maneuverOf, stressAfter } from '../../rules/maneuvers';
import { ION_DRIFT } from '../../rules/movement/activation';
import { endPose } from '../../rules/movement/templates';
import { baseOf, isInPlay } from '../../rules/pieces';
import { isIonised } from '../../rules/stats';
import type { Spot } from '../lookahead';

/** A place on the surface, and the round of the ship's next move from it. */
export interface Start extends Spot {
  round: number;
}

/** Where a ship outside the trench, or leaving it, will next choose a dial, as far as this side knows. */
export function startOf(view: View, ship: Ship): Start | null {
  const { map, round, seats, dials } = view;
  const dial = dials[ship.id];
  const { stress } = ship.tokens;
  if (!isInPlay(ship)) {
    // A large ship is no likeness of the TIE that replaces it.
    const isGone = ship.area === 'destroyed' && (ship.base === 'large' || !returnsWhenDestroyed(ship, view));
    if (ship.side === 'rebels' || ship.area === 'escaped' || isGone) return null;
    const due = seats.find(({ id }) => id === ship.seat)?.round ?? round;
    const pose = { x: map.imperialLine + BASE_SIZE.small / 2 + 1, y: trenchOf(map).laneY.middle, heading: 180 };
    return { pose, stress: 0, round: Math.max(due, view.phase === 'deployment' ? round : round + 1) };
  }
  if (ship.slot) return { pose: slotPose(map, ship.side, ship.slot), stress, round: round + 1 };
  const base = baseOf(ship);
  const next = round + (ship.activated ? 1 : 0);
  if (isIonised(ship)) return { pose: endPose(base, ION_DRIFT), stress, round: next + 1 };
  const maneuver = dial && !ship.activated ? maneuverOf(dial) : null;
  if (!maneuver) return { pose: base.pose, stress, round: next };
  return {
    pose: endPose(base, maneuver),
    stress: stressAfter(stress, difficultyOf(ship, maneuver)),
    round: round + 1,
  };
}

/** The zone of this round's combat, for a ship that stays in this slot's wave. */
export const zoneInCombat = ({ activated }: Ship, { zone }: Slot): number => zone + (activated ? 0 : 1);
