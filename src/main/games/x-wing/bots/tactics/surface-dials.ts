// A dial for one ship on the surface, given the dials that its side has already set.
import type { Pose } from '@shared/geometry/plane';
import { overlaps, type Square } from '@shared/geometry/square';
import type { Dial, Maneuver } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { stressAfter } from '../../rules/maneuvers';
import { plotCourse } from '../../rules/movement/bumping';
import { endPose } from '../../rules/movement/templates';
import { baseOf, poseOf, type Obstacle } from '../../rules/pieces';
import { zoneUnder } from '../../scenarios/trench-run/zones';
import { STRIKE, strikesOn } from '../asteroids';
import { trafficFor } from '../blocks';
import { bombDamageOn } from '../bombs';
import { hasRoomToEnter } from '../lanes';
import { roomAround, type Spot } from '../lookahead';
import { whimsOf } from '../restlessness';
import { dialsOpenTo } from '../wingman';
import { NOTHING, appraiser, type Appraisal } from './appraisal';
import { LOST_SHIP, riskAt, safest } from './edges';
import type { Expectations } from './expectations';
import { placesClaimed, touchesFriend } from './friends';
import { costOfHarm } from './prices';
import type { ShipModel } from './ship-model';
import { GRAIN } from './shots';
import { TUNING } from './tuning';

export interface PlannedDial extends Appraisal {
  dial: Dial;
  /** Whether it should strike an asteroid, or misses one that another dial would strike. */
  asteroid?: 'struck' | 'missed';
}

/** For an entry that gains nothing. It is made only when every other dial would lose the ship, or an order leaves no other. */
const POINTLESS = LOST_SHIP / 2;

/** Millimetres from the edge at which any ship can still turn away, wherever it is stopped. */
const ROOMY = 240;

interface Candidate extends PlannedDial {
  strikes: number;
  flight: { maneuver: Maneuver; end: Spot; isBumped: boolean } | null;
}

/** The `most` best of the dials that are `open`, or of them all. */
export function surfaceDials(
  expectations: Expectations,
  view: View,
  model: ShipModel,
  most: number,
  open?: Dial[],
): PlannedDial[] {
  const { strategy, foes } = expectations;
  const { ship } = model;
  const { earlier, sure, friends, reserved, riskOfBlock } = trafficFor(view, ship);
  const possible = foes
    .filter((foe) => earlier.includes(foe.model.ship.id))
    .flatMap(({ model: foe, guesses }) =>
      guesses.map(({ pose, chance }) => ({ base: { id: foe.ship.id, pose, size: foe.size }, chance })),
    );
  const findEntry = strategy.entryFinderFor(model);
  const appraise = appraiser(expectations, model, findEntry, friends);

  const claimed = [...reserved, ...placesClaimed(view, ship)];
  const whim = whimsOf(view, ship);
  const flying = (dial: Dial, maneuver: Maneuver, stress: number): Candidate => {
    const aimedAt = baseOf(ship, endPose(baseOf(ship), maneuver));
    const isClaimed = claimed.some((friend) => overlaps(aimedAt, friend));
    const outcomeAmong = (bases: Obstacle[]) => {
      const { pose, bumped, along, touching } = plotCourse(baseOf(ship), maneuver, bases, GRAIN);
      const strikes = strikesOn(view, ship, maneuver, { pose, along });
      const appraisal = appraise(
        { pose, stress },
        bumped || strikes > 0 || (stress > 0 && model.mindsStress) ? model.idle : model.now,
      );
      const end: Square = baseOf(ship, pose);
      // An enemy's block may push it back into a friend, but that is no fault of the dial's.
      const hinders =
        (bases === sure && (touchesFriend(view, ship, touching) || claimed.some((friend) => overlaps(end, friend)))) ||
        isClaimed;
      appraisal.score -=
        (bumped || strikes > 0 ? strategy.tuning.bump : 0) + (hinders ? strategy.tuning.blocksFriend : 0);
      appraisal.score -= costOfHarm(
        expectations.prices,
        model,
        appraisal.isAway ? 0 : bombDamageOn(view, ship, maneuver, pose, along) + STRIKE * strikes,
      );
      return { appraisal, end, bumped, strikes };
    };
    const { appraisal, end, bumped, strikes } = outcomeAmong(sure);
    let [score, clear] = [0, 1];
    for (const { base, chance } of possible) {
      if (chance < 0.05 || !overlaps(end, base)) continue;
      score += clear * chance * outcomeAmong([...sure, base]).appraisal.score;
      clear *= 1 - chance;
    }
    const flight = { maneuver, end: { pose: end.pose, stress }, isBumped: bumped };
    return { ...appraisal, score: score + clear * appraisal.score + TUNING.goodShot * whim(), dial, flight, strikes };
  };

  const entering = (): Candidate[] => {
    const zone = zoneUnder(view.map, poseOf(ship));
    const isHampered = ship.tokens.stress > 0 && model.mindsStress;
    if (!zone) return [];
    const isOpen = strategy.isRun && hasRoomToEnter(view, ship, zone) && !(model.isRebel && isHampered);
    const entry = strategy.entryAt(zone, view.round);
    const gain = strategy.sideScore(model, [strategy.assignmentFor(model, entry)]) - strategy.sideScore(model, []);
    const worth = isOpen ? gain * (isHampered ? TUNING.stressedPursuer : 1) : 0;
    const nothing = { ...NOTHING, flight: null, strikes: 0 };
    return [
      {
        ...nothing,
        dial: 'enter',
        score: worth > TUNING.leastWorth ? worth * TUNING.enteringNow : -POINTLESS,
        plannedEntry: { ...entry, sure: 1, worth },
      },
    ];
  };

  const candidates = dialsOpenTo(view, ship).flatMap(({ dial, maneuver, difficulty }) =>
    open && !open.includes(dial)
      ? []
      : maneuver
        ? [flying(dial, maneuver, stressAfter(ship.tokens.stress, difficulty))]
        : entering(),
  );
  const chosen = safest(candidates, most, ({ flight }) => {
    if (!flight) return 0;
    const { maneuver, end, isBumped } = flight;
    const riskOf = (pose: Pose) => riskAt(view, ship, { pose, stress: end.stress });
    // A forecast bump may not happen.
    const ifClear = isBumped ? riskOf(endPose(baseOf(ship), maneuver)) / 2 : 0;
    // A blocked move ends somewhere between its start and its end.
    const here = Math.max(riskOf(end.pose), ifClear);
    const isRoomy = here === 0 && [poseOf(ship), end.pose].every((pose) => roomAround(view, pose) > ROOMY);
    return isRoomy ? 0 : here + riskOfBlock(maneuver, riskOf);
  });
  const hasAsteroid = candidates.some(({ strikes }) => strikes > 0);
  return chosen.map((planned) =>
    hasAsteroid && !planned.isAway ? { ...planned, asteroid: planned.strikes > 0 ? 'struck' : 'missed' } : planned,
  );
}
