// Scores any place on the surface that a dial or an action could lead to.
import { memoised, remembered } from '@engine/memory';
import { bearingTo, distance, movedBy, type Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import { lastRound } from '@shared/x-wing/mission';
import { isTurret } from '@shared/x-wing/table';
import { rangeWith } from '../../rules/quick-range';
import { plotCourse } from '../../rules/movement/bumping';
import { baseOf, type Obstacle } from '../../rules/pieces';
import { chassisOf } from '../../rules/stats';
import { activationRank } from '../../rules/turn-order';
import { FIXED_RANGE } from '../../scenarios/trench-run/aiming';
import { zoneUnder } from '../../scenarios/trench-run/zones';
import { STRIKE, trapRisk } from '../asteroids';
import { getsAway, wayToGo } from '../errands';
import { exitOf, goalOf } from '../goals';
import { roomAround, type Spot } from '../lookahead';
import { expectedFriends, type Expectations, type Foe } from './expectations';
import { expectedLoss, type Arm } from './gunnery';
import { addedLoss, outlook } from './melee';
import { costOfHarm, pricesFor } from './prices';
import type { ShipModel, Stance } from './ship-model';
import { GRAIN, placeOf, shotBetween, wouldTouch, type Place } from './shots';
import { zoneInCombat } from './starts';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';
import type { EntryFinder, PlannedEntry } from './wave-book';

/** A score, with its parts for the reason that goes with it. */
export interface Appraisal {
  score: number;
  plannedEntry: PlannedEntry | null;
  dealt: number;
  target: ShipModel | null;
  taken: number;
  blocking: number;
  blocked: ShipModel | null;
  /** It has left by its objective's edge. */
  isAway?: boolean;
}

export const NOTHING = { plannedEntry: null, dealt: 0, target: null, taken: 0, blocking: 0, blocked: null };

const ALL_ROUND = { allRound: true };

const spotKey = ({ pose: { x, y, heading }, stress }: Spot) => `${x} ${y} ${heading} ${stress}`;

/** A bump can swing a base that hugs the edge over it. */
const EDGE_MARGIN = 140;

function bestShot({ strategy, prices, foes }: Expectations, model: ShipModel, stance: Stance, place: Place) {
  // A ship that moves in Combat has already fired.
  if (strategy.view.phase === 'combat') return { dealt: 0, target: null };
  const shots: { worth: number; likely: number; target: ShipModel }[] = [];
  for (const { model: target, guesses } of foes) {
    if (isTurret(target.ship)) continue;
    let [total, likely] = [0, 0];
    for (const guess of guesses) {
      const chances = shotBetween(strategy, stance, place, target.now, guess.place);
      if (!chances || wouldTouch(place, guess.place)) continue;
      total += guess.chance * expectedLoss(chances, prices(target));
      likely += guess.chance;
    }
    if (likely > 0) shots.push({ worth: total / likely, likely, target });
  }
  const zone = model.ship.base === 'large' ? zoneUnder(strategy.view.map, place.pose) : null;
  for (const target of zone ? strategy.models.values() : []) {
    const { slot } = target.ship;
    if (target.isRebel === model.isRebel || !slot || zoneInCombat(target.ship, slot) !== zone) continue;
    const worthOf = (arm: Arm) =>
      expectedLoss(strategy.bot.gunnery.damage(stance.kit, arm, target.now.kit, FIXED_RANGE), prices(target));
    shots.push({ worth: Math.max(...stance.kit.arms.map(worthOf)), likely: 1, target });
  }

  let [dealt, noShotYet] = [0, 1];
  for (const { worth, likely } of shots.sort((a, b) => b.worth * b.likely - a.worth * a.likely)) {
    dealt += noShotYet * likely * worth;
    noShotYet *= 1 - likely;
  }
  return { dealt, target: shots[0]?.target ?? null };
}

function lossUnderFire(
  { strategy, prices, foes }: Expectations,
  model: ShipModel,
  stance: Stance,
  place: Place,
): number {
  let taken = 0;
  for (const { model: foe, guesses } of foes) {
    if (foe.ship.hadCombatTurn) continue;
    for (const guess of guesses) {
      const chances = shotBetween(strategy, foe.now, guess.place, stance, place);
      if (chances) taken += guess.chance * expectedLoss(chances, prices(model));
    }
  }
  // The enemy has other targets too, but a shot that is already lined up is taken at its full worth.
  return strategy.view.phase === 'combat' ? taken : taken * TUNING.drawsFire;
}

/** An enemy that moves later and runs into this place loses its action, and may fall short of its zone. */
function blockingWorth({ strategy, foes }: Expectations, model: ShipModel, place: Place) {
  const { view } = strategy;
  let [blocking, most, blocked] = [0, 0, null as ShipModel | null];
  for (const { model: foe, guesses } of foes) {
    for (const { pose, stress, maneuver, chance } of guesses) {
      if (!maneuver || !overlaps(place, baseOf(foe.ship, pose))) continue;
      if (activationRank(view, foe.ship) < activationRank(view, model.ship)) continue;
      const findEntry = strategy.expectedEntryFinder(foe);
      const worthAt = (at: Spot['pose']) => findEntry({ pose: at, stress, round: view.round + 1 })?.worth ?? 0;
      const setback = Math.max(0, worthAt(pose) - worthAt(plotCourse(baseOf(foe.ship), maneuver, [place], GRAIN).pose));
      const worth = chance * (TUNING.lostAction + TUNING.setback * setback);
      blocking += worth;
      if (worth > most) [most, blocked] = [worth, foe];
    }
  }
  return { blocking, blocked };
}

/** How far the ship is from bringing its guns to bear next round, counting a turn as distance. */
function wayToFight({ strategy: { view }, foes }: Expectations, model: ShipModel, place: Pose): number {
  let way = Infinity;
  for (const { model: foe, guesses } of foes) {
    const [likeliest] = guesses;
    if (!likeliest || isTurret(foe.ship)) continue;
    const next = movedBy(likeliest.pose, { x: TUNING.lead, y: 0 });
    const turn = Math.abs(bearingTo(place, next)) * (chassisOf(model.ship).allRound ? 1 : 2.5);
    // The way to the most wanted ship counts as much more as that ship is worth, and the way to any other more still.
    const { stake, priority } = goalOf(view, foe.ship);
    way = Math.min(way, ((distance(place, next) + turn) * stake) / priority ** 2);
  }
  const { width, height, trench } = view.map;
  return way < Infinity ? way : distance(place, { x: width * 0.6, y: trench?.laneY.middle ?? height / 2 });
}

/** Enemies that could fire on a friend at range 1 must fire on the screen instead. */
function screeningWorth({ foes }: Expectations, place: Place, friends: Place[]): number {
  const isThreatened = (friend: Place) =>
    foes.some(
      ({ model: foe, guesses: [guess] }) =>
        guess && !isTurret(foe.ship) && rangeWith(guess.place, friend, ALL_ROUND) !== null,
    );
  return friends.some((friend) => rangeWith(place, friend, ALL_ROUND) === 1 && isThreatened(friend))
    ? TUNING.screening
    : 0;
}

/** What a place is worth once this round is over, apart from the trench. A ship's place is seldom new, so each is kept. */
function prospector(expectations: Expectations, model: ShipModel): (spot: Spot) => number {
  const { view, isRun, tuning } = expectations.strategy;
  const { ship } = model;
  const fights = goalOf(view, ship).errand === 'fight';
  const outlookFrom = isRun ? null : outlook(expectations, model);
  const threats = expectations.foes.flatMap(({ model: foe, guesses: [guess] }) =>
    guess && !isTurret(foe.ship) ? guess.pose : [],
  );
  const hugging = exitOf(view, ship) ? 0 : TUNING.huggingEdge;
  const strike = view.asteroids.length > 0 ? costOfHarm(expectations.prices, model, STRIKE) + TUNING.lostAction : 0;
  const worthOf = (spot: Spot) => {
    const errand = (tuning.errand * wayToGo(view, ship, spot.pose, threats)) / 300;
    if (view.round >= lastRound(view) || getsAway(view, ship, spot.pose)) return -errand;
    const cost =
      (fights ? (tuning.pursuit * wayToFight(expectations, model, spot.pose)) / 300 : 0) +
      strike * trapRisk(view, ship, spot) +
      tuning.stress * spot.stress * (model.mindsStress ? 1 : 0.1) +
      hugging * Math.max(0, 1 - roomAround(view, spot.pose) / EDGE_MARGIN);
    return TUNING.nextRound * (outlookFrom?.(spot) ?? 0) - cost - errand;
  };
  const known = new Map<string, number>();
  return (spot) => remembered(known, spotKey(spot), () => worthOf(spot));
}

export function appraiser(
  expectations: Expectations,
  model: ShipModel,
  findEntry: EntryFinder,
  friends: Obstacle[] = [],
) {
  const { strategy } = expectations;
  const { view, isRun } = strategy;
  const { ship } = model;
  const { caution } = goalOf(view, ship);
  const others = expectedFriends(strategy, friends).filter((friend) => friend.model.ship.id !== ship.id);
  const lossAt = isRun
    ? (place: Place, stance: Stance) => lossUnderFire(expectations, model, stance, place)
    : addedLoss(expectations, model, others);
  const prospectAt = expectations.prospects(model);
  const wards = model.screens ? others.map(({ place }) => place) : [];
  return (spot: Spot, stance: Stance): Appraisal => {
    if (getsAway(view, ship, spot.pose)) return { ...NOTHING, score: prospectAt(spot), isAway: true };
    const place = placeOf(view, ship, spot.pose);
    const plannedEntry = findEntry({ pose: spot.pose, stress: spot.stress, round: view.round + 1 });
    const { dealt, target } = bestShot(expectations, model, stance, place);
    const taken = caution * lossAt(place, stance);
    const { blocking, blocked } = blockingWorth(expectations, model, place);
    const fight = dealt - taken + blocking + screeningWorth(expectations, place, wards);
    const score = (plannedEntry?.worth ?? 0) + fight + prospectAt(spot);
    return { score, plannedEntry, dealt, target, taken, blocking, blocked };
  };
}

export function expectationsOf(strategy: Strategy, foes: Foe[]): Expectations {
  const prospects = memoised((model: ShipModel) => prospector(expectations, model));
  const expectations: Expectations = { strategy, foes, prices: pricesFor(strategy), prospects };
  return expectations;
}
