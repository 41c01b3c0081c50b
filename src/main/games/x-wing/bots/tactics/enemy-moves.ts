// Where each enemy on the surface will probably end its move.
// Their dials are secret, so each is guessed by weighing its moves as its own side would.
import { sum } from '@engine/statistics';
import { bearingTo, distance } from '@shared/geometry/plane';
import { otherSide } from '@shared/play';
import { isTurret, type Dial, type ShipId } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { dialEntries, easiestDifficulty } from '../../rules/dials';
import { dialFor, maneuverOf, stressAfter } from '../../rules/maneuvers';
import { ION_DRIFT } from '../../rules/movement/activation';
import { plotCourse } from '../../rules/movement/bumping';
import { endPose } from '../../rules/movement/templates';
import { baseOf, poseOf, type Obstacle } from '../../rules/pieces';
import { isIonised } from '../../rules/stats';
import { activationQueue } from '../../rules/turn-order';
import { mustExit } from '../../scenarios/trench-run/moves/dials';
import { strikesOn } from '../asteroids';
import { trafficFor } from '../blocks';
import type { PossiblePlace } from '../bombs';
import { getsAway, wayToGo } from '../errands';
import { goalOf } from '../goals';
import { nextSpots, roomAround, type Spot } from '../lookahead';
import { dialScorer } from '../planning';
import { expectedFriends, type Foe, type Guess, type Stand } from './expectations';
import { meanOf } from './gunnery';
import { ShipModel } from './ship-model';
import { GRAIN, placeOf, shotBetween } from './shots';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

/** A whole plan that the enemy may have made, and its chance. */
export interface EnemyPlan {
  dials: Record<ShipId, Dial>;
  chance: number;
}

/** How many of each enemy's dials are allowed for, besides those in its likely plans. */
const guessesFor = ({ bot }: Strategy) => (bot.isBroad ? 5 : 3);

/** The best few dials, each the less likely the further it falls behind. */
function likeliest(scored: { dial: Dial; score: number }[], slack: number, most: number): Map<Dial, number> {
  const top = scored.sort((a, b) => b.score - a.score).slice(0, most);
  const weights = top.map(({ score }) => Math.exp((score - (top[0]?.score ?? 0)) / slack));
  return new Map(top.map(({ dial }, place) => [dial, (weights[place] ?? 0) / sum(weights)]));
}

function dialsInRun(strategy: Strategy, model: ShipModel, prey: Stand[]): Map<Dial, number> {
  const { view } = strategy;
  const { ship, size, now } = model;
  const here = { pose: poseOf(ship), stress: ship.tokens.stress };
  const findEntry = strategy.expectedEntryFinder(model);
  const [{ errand }, threats] = [goalOf(view, ship), prey.map(({ place }) => place.pose)];
  const moves = nextSpots(ship, here).map((move) => {
    const dial = dialFor(move.maneuver);
    if (roomAround(view, move.pose) <= size && !getsAway(view, ship, move.pose)) return { dial, score: -1 };
    const place = placeOf(view, ship, move.pose);
    let [shot, way] = [0, view.map.width];
    for (const other of prey) {
      shot = Math.max(shot, meanOf(shotBetween(strategy, now, place, other.model.now, other.place) ?? []));
      way = Math.min(way, distance(move.pose, other.place.pose) + 2 * Math.abs(bearingTo(move.pose, other.place.pose)));
    }
    const plannedEntry = findEntry({ pose: move.pose, stress: move.stress, round: view.round + 1 });
    if (errand !== 'fight') way = TUNING.foeErrand * wayToGo(view, ship, move.pose, threats);
    const worth = shot - move.stress / 2 - way / 600 - TUNING.foeStrike * strikesOn(view, ship, move.maneuver, move);
    return { dial, score: (plannedEntry?.worth ?? 0) + TUNING.foeShot * worth };
  });
  const plannedEntry = findEntry({ ...here, round: view.round });
  if (plannedEntry?.from === view.round && ship.base === 'small')
    moves.push({ dial: 'enter', score: plannedEntry.worth + TUNING.foeShot });
  return likeliest(moves, TUNING.foeRandomness, guessesFor(strategy));
}

/** With no run to go by, the enemy is taken to fly much as a cadet would. */
function dialsInMelee(theirs: View, { ship }: ShipModel, most: number): Map<Dial, number> {
  const scoreOf = dialScorer(theirs, ship);
  const entries = dialEntries(theirs, ship).filter(({ maneuver, barred }) => maneuver && !barred);
  return likeliest(
    entries.map((entry) => ({ dial: entry.dial, score: scoreOf(entry) })),
    TUNING.foeSlack,
    most,
  );
}

function placesFor(view: View, { ship }: ShipModel, dials: Map<Dial, number>, inTheWay: Obstacle[]): Guess[] {
  return [...dials].flatMap(([dial, chance]) => {
    const maneuver = maneuverOf(dial);
    if (!maneuver || chance < TUNING.leastGuess) return [];
    const { pose } = plotCourse(baseOf(ship), maneuver, inTheWay, GRAIN);
    const stress = stressAfter(ship.tokens.stress, easiestDifficulty(ship, maneuver));
    return { pose, stress, maneuver, place: placeOf(view, ship, pose), chance };
  });
}

/** The enemies that will be on the surface in this round's combat, turrets included. */
export function guessEnemyMoves(
  strategy: Strategy,
  plans: EnemyPlan[] = [],
  isRelevant: (model: ShipModel) => boolean = () => true,
): Foe[] {
  const { view } = strategy;
  const theirs: View = { ...view, side: view.side && otherSide(view.side), dials: {} };
  const turrets = view.side === 'rebels' ? view.turrets : [];
  const queue = activationQueue(view).map(({ id }) => id);
  // Each allows for the likeliest moves of those before it.
  const models = [
    ...strategy.models.values(),
    ...turrets.map((turret) => new ShipModel(view, turret, strategy.bot.gunnery)),
  ]
    .filter(({ ship }) => ship.side !== view.side)
    .sort((a, b) => queue.indexOf(a.ship.id) - queue.indexOf(b.ship.id));
  const prey = expectedFriends(strategy);
  const unplanned = 1 - sum(plans.map(({ chance }) => chance));

  return models.flatMap((model): Foe[] => {
    const { ship } = model;
    const at = (pose: Spot['pose']) => {
      const guess = { pose, stress: ship.tokens.stress, place: placeOf(view, ship, pose), chance: 1, maneuver: null };
      return [{ model, guesses: [guess], dials: new Map() }];
    };
    const hasMove = queue.includes(ship.id);
    if (ship.slot) return hasMove && mustExit(view, ship) ? at(slotPose(view.map, ship.side, ship.slot)) : [];
    if (!ship.pose) return [];
    if (!hasMove || !isRelevant(model)) return at(ship.pose);
    if (isIonised(ship)) return at(endPose(baseOf(ship), ION_DRIFT));

    const dials = strategy.isRun
      ? dialsInRun(strategy, model, prey)
      : dialsInMelee(theirs, model, guessesFor(strategy));
    const mixed = new Map([...dials].map(([dial, chance]) => [dial, chance * unplanned]));
    for (const { dials: planned, chance } of plans) {
      const dial = planned[ship.id];
      if (dial) mixed.set(dial, (mixed.get(dial) ?? 0) + chance);
    }
    const ranked = new Map([...mixed].sort(([, a], [, b]) => b - a));
    const guesses = placesFor(view, model, ranked, strategy.isRun ? [] : trafficFor(theirs, ship).sure);
    for (const [dial] of [...ranked].slice(0, 1)) theirs.dials[ship.id] = dial;
    return [{ model, guesses, dials }];
  });
}

export const possiblePlacesOf = (foes: Foe[]): PossiblePlace[] =>
  foes.flatMap(({ model: { ship }, guesses }) =>
    isTurret(ship) ? [] : guesses.map(({ chance, pose, maneuver }) => ({ ship, chance, pose, maneuver })),
  );
