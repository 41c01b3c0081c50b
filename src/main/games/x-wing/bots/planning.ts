// Sets a squad's dials: the trench first, then each surface ship in the order that they will move.
import { best, type Chance } from '@engine/chance';
import type { Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { SeatId } from '@shared/play';
import type { Dial, Ship, ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { choosesDial } from '../rules/dials';
import type { DialEntry } from '../rules/hooks';
import { stressAfter } from '../rules/maneuvers';
import { plotCourse } from '../rules/movement/bumping';
import { endPose } from '../rules/movement/templates';
import { baseOf, poseOf } from '../rules/pieces';
import { activationQueue } from '../rules/turn-order';
import { zoneUnder } from '../scenarios/trench-run/zones';
import { STRIKE, strikesOn } from './asteroids';
import { trafficFor } from './blocks';
import { bombDamageOn } from './bombs';
import { hasRoomToEnter, planTrench } from './lanes';
import { edgeRisk } from './lookahead';
import { FIGHT, LOST_ACTION, LOST_SHIP, SELF_HARM, positionScorerFor } from './position';
import { whimsOf } from './restlessness';
import { waveAt } from './waves';
import { dialsOpenTo } from './wingman';

const BLOCKS_FRIEND = 8;

export function dialScorer(view: View, ship: Ship): (entry: DialEntry) => number {
  const { sure, reserved, riskOfBlock } = trafficFor(view, ship);
  const scorer = positionScorerFor(view, ship);

  return ({ maneuver, difficulty }) => {
    if (!maneuver) {
      const zone = zoneUnder(view.map, poseOf(ship)) ?? 1;
      return (hasRoomToEnter(view, ship, zone) ? scorer.entry(waveAt(view, zone), zone) : null) ?? -LOST_SHIP / 2;
    }
    const stress = stressAfter(ship.tokens.stress, difficulty);
    const { pose, bumped, along } = plotCourse(baseOf(ship), maneuver, sure);
    const riskAt = (end: Pose) => edgeRisk(view, ship, { pose: end, stress });
    // A forecast bump may not happen.
    const ifClear = bumped ? riskAt(endPose(baseOf(ship), maneuver)) / 2 : 0;
    const blocksFriend = reserved.some((friend) => overlaps(baseOf(ship, pose), friend));
    const strikes = strikesOn(view, ship, maneuver, { pose, along });
    return (
      scorer.spot({ pose, stress }) -
      LOST_SHIP * (ifClear + riskOfBlock(maneuver, riskAt)) -
      SELF_HARM * (bombDamageOn(view, ship, maneuver, pose, along) + STRIKE * strikes) -
      (bumped || strikes > 0 ? LOST_ACTION : 0) -
      (blocksFriend ? BLOCKS_FRIEND : 0)
    );
  };
}

function surfaceDial(view: View, ship: Ship, chance: Chance): Dial {
  const [scoreOf, whim] = [dialScorer(view, ship), whimsOf(view, ship)];
  return best(chance, dialsOpenTo(view, ship), (entry) => scoreOf(entry) + FIGHT * whim()).dial;
}

/** A dial for each of the seat's ships. Those already set are kept. */
export function planSquad(view: View, seat: SeatId, chance: Chance): Record<ShipId, Dial> {
  const dials = { ...view.dials, ...planTrench(view) };
  const squad = activationQueue(view).filter((ship) => ship.seat === seat && choosesDial(view, ship));
  return Object.fromEntries(
    squad.map((ship) => [ship.id, (dials[ship.id] ??= surfaceDial({ ...view, dials }, ship, chance))]),
  );
}
