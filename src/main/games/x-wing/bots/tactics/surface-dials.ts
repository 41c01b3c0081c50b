// A dial for one ship on the surface, given the dials that its side has already set.
import type { Pose } from '@shared/geometry/plane';
import { overlaps, type Square } from '@shared/geometry/square';
import type { Dial, Maneuver } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { dialEntries } from '../../rules/dials';
import { stressAfter } from '../../rules/maneuvers';
import { plotCourse } from '../../rules/movement/bumping';
import { endPose } from '../../rules/movement/templates';
import { baseOf, poseOf, type Obstacle } from '../../rules/pieces';
import { zoneUnder } from '../../scenarios/trench-run/zones';
import { trafficFor } from '../blocks';
import { bombDamageOn } from '../bombs';
import { hasRoomToEnter } from '../lanes';
import type { Spot } from '../lookahead';
import { appraiser, type Appraisal, type Expectations } from './appraisal';
import { placeOf } from './arcs';
import { riskAt, safest } from './edges';
import { costOfHarm } from './prices';
import type { ShipModel } from './ship-model';
import { TUNING } from './tuning';

export interface PlannedDial extends Appraisal {
  dial: Dial;
}

interface Candidate extends PlannedDial {
  flight: { maneuver: Maneuver; end: Spot; isBumped: boolean } | null;
}

/** The best of the dials that are `open`, or of them all. */
export function surfaceDial(expectations: Expectations, view: View, model: ShipModel, open?: Dial[]): PlannedDial {
  const { strategy, foes } = expectations;
  const { ship } = model;
  const { earlier, sure, friends, reserved, riskOfBlock } = trafficFor(view, ship);
  const possible = foes
    .filter((foe) => earlier.includes(foe.model.ship.id))
    .flatMap(({ model: foe, guesses }) =>
      guesses.map(({ pose, chance }) => ({ base: { id: foe.ship.id, pose, size: foe.size }, chance })),
    );
  const findEntry = strategy.entryFinderFor(model);
  const appraise = appraiser(
    expectations,
    model,
    findEntry,
    friends.map(({ pose, size }) => placeOf(pose, size)),
  );

  const flying = (dial: Dial, maneuver: Maneuver, stress: number): Candidate => {
    const outcomeAmong = (bases: Obstacle[]) => {
      const { pose, bumped, along } = plotCourse(baseOf(ship), maneuver, bases);
      const appraisal = appraise(
        { pose, stress },
        bumped || (stress > 0 && model.mindsStress) ? model.idle : model.now,
      );
      const end: Square = baseOf(ship, pose);
      const hinders = reserved.some((friend) => overlaps(end, friend));
      appraisal.score -= (bumped ? TUNING.bump : 0) + (hinders ? TUNING.blocksFriend : 0);
      appraisal.score -= costOfHarm(expectations.prices, model, bombDamageOn(view, ship, maneuver, pose, along));
      return { appraisal, end, bumped };
    };
    const { appraisal, end, bumped } = outcomeAmong(sure);
    let [score, clear] = [0, 1];
    for (const { base, chance } of possible) {
      if (chance < 0.05 || !overlaps(end, base)) continue;
      score += clear * chance * outcomeAmong([...sure, base]).appraisal.score;
      clear *= 1 - chance;
    }
    const flight = { maneuver, end: { pose: end.pose, stress }, isBumped: bumped };
    return { ...appraisal, score: score + clear * appraisal.score, dial, flight };
  };

  const entering = (): Candidate[] => {
    const zone = zoneUnder(view.map, poseOf(ship));
    const isHampered = ship.tokens.stress > 0 && model.mindsStress;
    if (!zone || !hasRoomToEnter(view, ship, zone) || (model.isRebel && isHampered)) return [];
    const entry = strategy.entryAt(zone, view.round);
    const gain = strategy.sideScore(model, [strategy.assignmentFor(model, entry)]) - strategy.sideScore(model, []);
    const worth = gain * (isHampered ? TUNING.stressedPursuer : 1);
    if (worth <= TUNING.leastWorth) return [];
    const nothing = { dealt: 0, target: null, taken: 0, blocking: 0, blocked: null, flight: null };
    return [
      { ...nothing, dial: 'enter', score: worth * TUNING.enteringNow, plannedEntry: { ...entry, sure: 1, worth } },
    ];
  };

  const candidates = dialEntries(view, ship).flatMap(({ dial, maneuver, difficulty, barred }) =>
    barred || (open && !open.includes(dial))
      ? []
      : maneuver
        ? [flying(dial, maneuver, stressAfter(ship.tokens.stress, difficulty))]
        : entering(),
  );
  return safest(candidates, ({ flight }) => {
    if (!flight) return 0;
    const { maneuver, end, isBumped } = flight;
    const riskOf = (pose: Pose) => riskAt(view, ship, { pose, stress: end.stress });
    // A forecast bump may not happen.
    const ifClear = isBumped ? riskOf(endPose(baseOf(ship), maneuver)) / 2 : 0;
    return Math.max(riskOf(end.pose), ifClear) + riskOfBlock(maneuver, riskOf);
  });
}
