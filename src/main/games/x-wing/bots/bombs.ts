// Whom a bomb would catch, and what a move would run into.
import { distance, type Pose } from '@shared/geometry/plane';
import type { XWingOption } from '@shared/x-wing/decision';
import { BEARINGS, type Bomb, type Maneuver, type Ship, type Table } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { forecast } from '../aids/forecast';
import {
  chargesReaching,
  isInBlast,
  minesOnCourse,
  minesUnder,
  rollTrail,
  shipsCaughtBy,
  templateTrail,
} from '../rules/actions/bomb-reach';
import { maneuverOf } from '../rules/maneuvers';
import { ION_DRIFT } from '../rules/movement/activation';
import { endPose, templateFor } from '../rules/movement/templates';
import { baseOf, piece, poseOf, shipsInPlay } from '../rules/pieces';
import { actionBarOf, isIonised } from '../rules/stats';
import { STRIKE, strikesOn } from './asteroids';

/** The mean damage of each. */
const MINE = 1.5;
const CHARGE = 1;
const DAREDEVIL = 1;

/** Where a ship may be when Activation ends, and the manoeuvre that it has yet to fly to get there. */
export interface PossiblePlace {
  ship: Ship;
  chance: number;
  pose: Pose;
  maneuver: Maneuver | null;
}

const blastAt = (table: Table, ship: Ship, pose: Pose) => CHARGE * chargesReaching(table, baseOf(ship, pose)).length;

/** The mean damage from bombs to a ship that flies this manoeuvre as far as `pose`. */
export function bombDamageOn(table: Table, ship: Ship, maneuver: Maneuver, pose: Pose, along: number): number {
  if (!table.bombs?.length) return 0;
  return MINE * minesOnCourse(table, ship, maneuver, { pose, along }).length + blastAt(table, ship, pose);
}

/** The mean damage that a roll, boost or turn would bring on the ship. Below 0 if it gets clear of a charge. */
export function damageFromMoving(table: Table, ship: Ship, { verb, pose, maneuver: turn }: XWingOption): number {
  if (!pose) return 0;
  const strikes = turn ? strikesOn(table, ship, turn, { pose }) : 0;
  const strain = STRIKE * strikes + (verb === 'turn' && !actionBarOf(ship).includes('boost') ? DAREDEVIL : 0);
  if (!table.bombs?.length) return strain;
  const spared = blastAt(table, ship, poseOf(ship));
  if (verb === 'barrel-roll') {
    const mines = minesUnder(table, baseOf(ship, pose), rollTrail(ship, poseOf(ship), pose));
    return MINE * mines.length + blastAt(table, ship, pose) - spared;
  }
  const gap = (maneuver: Maneuver) => distance(endPose(baseOf(ship), maneuver), pose);
  const flown = BEARINGS.map((bearing) => ({ bearing, speed: 1 })).reduce((a, b) => (gap(b) < gap(a) ? b : a));
  return strain + bombDamageOn(table, ship, flown, pose, templateFor(flown).length) - spared;
}

export const landsOnMine = (view: View, { placements = [] }: Pick<XWingOption, 'placements'>): boolean =>
  placements.some(({ ship, pose }) => minesUnder(view, baseOf(piece(view, ship), pose)).length > 0);

/** Its own side's dials are known. The ship that drops a bomb flies away from it. */
function friendsOf(view: View, bomb: Bomb): PossiblePlace[] {
  const { outcomes } = forecast(view);
  return shipsInPlay(view).flatMap((ship) => {
    if (ship.side !== view.side || ship.id === bomb.owner) return [];
    const [outcome, dial] = [outcomes.get(ship.id), view.dials[ship.id]];
    if (!outcome) return ship.pose ? [{ ship, chance: 1, pose: ship.pose, maneuver: null }] : [];
    const maneuver = isIonised(ship) ? ION_DRIFT : dial ? maneuverOf(dial) : null;
    return outcome.type === 'surface' ? [{ ship, chance: 1, pose: outcome.pose, maneuver }] : [];
  });
}

/** The ships that a bomb dropped now may catch this round. After that a mine is seen, and flown round. */
export function catchOf(view: View, bomb: Bomb, enemies: PossiblePlace[]): Pick<PossiblePlace, 'ship' | 'chance'>[] {
  const everyone = [...friendsOf(view, bomb), ...enemies];
  if (bomb.card === 'seismiccharges') return everyone.filter(({ ship, pose }) => isInBlast(bomb, baseOf(ship, pose)));
  const beneath = shipsCaughtBy(view, bomb);
  const victim = beneath.find(({ side }) => side !== view.side) ?? beneath[0];
  if (victim) return [{ ship: victim, chance: 1 }];
  return everyone.filter(({ ship, pose, maneuver }) => {
    const trail = maneuver ? templateTrail(baseOf(ship), maneuver, templateFor(maneuver).length) : [];
    return minesUnder({ ...view, bombs: [bomb] }, baseOf(ship, pose), trail).length > 0;
  });
}

/** How many more enemies than friends it should catch. */
export const netCatch = (view: View, bomb: Bomb, enemies: PossiblePlace[]): number =>
  catchOf(view, bomb, enemies).reduce((net, { ship, chance }) => net + (ship.side === view.side ? -chance : chance), 0);
