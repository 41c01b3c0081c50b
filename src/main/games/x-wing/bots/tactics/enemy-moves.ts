// Where each enemy on the surface will probably end its move.
// Their dials are secret, so each is guessed by weighing its moves as its own side would.
import { sum } from '@engine/statistics';
import { bearingTo, distance } from '@shared/geometry/plane';
import { otherSide } from '@shared/play';
import { isTurret } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { dialEntries } from '../../rules/dials';
import { stressAfter } from '../../rules/maneuvers';
import { ION_DRIFT } from '../../rules/movement/activation';
import { plotCourse } from '../../rules/movement/bumping';
import { endPose } from '../../rules/movement/templates';
import { baseOf } from '../../rules/pieces';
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
import { placeOf, shotBetween } from './arcs';
import { meanDamage } from './damage-estimates';
import { expectedFriends, type Foe, type Guess, type Stand } from './expectations';
import { modelOf, type ShipModel } from './ship-model';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

function likelyMoves(strategy: Strategy, model: ShipModel, prey: Stand[]): Guess[] {
  const { view, bot } = strategy;
  const { ship, size, now } = model;
  const here = { pose: baseOf(ship).pose, stress: ship.tokens.stress };
  const findEntry = strategy.expectedEntryFinder(model);
  const [{ errand }, threats] = [goalOf(view, ship), prey.map(({ place }) => place)];
  const moves = nextSpots(ship, here)
    .filter(({ pose }) => roomAround(view, pose) > size || getsAway(view, ship, pose))
    .map((move) => {
      const place = placeOf(view, move.pose, size);
      let [shot, way] = [0, view.map.width];
      for (const other of prey) {
        const chances = shotBetween(model, now.offence, place, other.model.now.defence, other.place, other.model);
        if (chances) shot = Math.max(shot, meanDamage(chances));
        way = Math.min(way, distance(place, other.place) + 2 * Math.abs(bearingTo(place, other.place)));
      }
      const plannedEntry = findEntry({ pose: move.pose, stress: move.stress, round: view.round + 1 });
      if (errand !== 'fight') way = TUNING.foeErrand * wayToGo(view, ship, move.pose, threats);
      const strikes = strikesOn(view, ship, move.maneuver, move);
      const worth = shot - move.stress / 2 - way / 600 - TUNING.foeStrike * strikes;
      const score = (plannedEntry?.worth ?? 0) + TUNING.foeShot * worth;
      return { move, place, score };
    });

  const plannedEntry = findEntry({ ...here, round: view.round });
  const entering =
    plannedEntry?.from === view.round && ship.base === 'small' ? plannedEntry.worth + TUNING.foeShot : -Infinity;
  const likeliest = moves.sort((a, b) => b.score - a.score).slice(0, bot.guesses);
  const top = Math.max(entering, likeliest[0]?.score ?? 0);
  const weightOf = (score: number) => Math.exp((score - top) / TUNING.foeRandomness);
  const total = likeliest.reduce((sum, { score }) => sum + weightOf(score), weightOf(entering));
  return likeliest.map(({ move: { pose, stress, maneuver }, place, score }) => ({
    pose,
    stress,
    maneuver,
    place,
    chance: weightOf(score) / total,
  }));
}

/** With no run to go by, the enemy is taken to fly much as a cadet would, each ship allowing for those before it. */
function meleeGuesser({ view, bot }: Strategy): (model: ShipModel) => Guess[] {
  const theirs: View = { ...view, side: view.side && otherSide(view.side), dials: {} };
  return ({ ship, size }) => {
    const scoreOf = dialScorer(theirs, ship);
    const { sure } = trafficFor(theirs, ship);
    const likeliest = dialEntries(theirs, ship)
      .flatMap(({ maneuver, ...entry }) =>
        maneuver && !entry.barred ? { ...entry, maneuver, score: scoreOf({ ...entry, maneuver }) } : [],
      )
      .sort((a, b) => b.score - a.score)
      .slice(0, bot.guesses);
    const [top] = likeliest;
    if (!top) return [];
    theirs.dials[ship.id] = top.dial;
    const weightOf = (score: number) => Math.exp((score - top.score) / TUNING.foeSlack);
    const total = sum(likeliest.map(({ score }) => weightOf(score)));
    return likeliest.map(({ maneuver, difficulty, score }) => {
      const { pose } = plotCourse(baseOf(ship), maneuver, sure);
      const stress = stressAfter(ship.tokens.stress, difficulty);
      return { pose, stress, maneuver, place: placeOf(view, pose, size), chance: weightOf(score) / total };
    });
  };
}

/** The enemies that will be on the surface in this round's combat, turrets included. */
export function guessEnemyMoves(strategy: Strategy, isRelevant: (model: ShipModel) => boolean = () => true): Foe[] {
  const { view } = strategy;
  const turrets = view.side === 'rebels' ? view.turrets : [];
  const models = [
    ...strategy.models.values(),
    ...turrets.map((turret) => modelOf(view, turret, strategy.bot.damageTable)),
  ];
  const prey = expectedFriends(strategy);
  const isMelee = strategy.bot.looksAhead && !strategy.isRun;
  const guess = isMelee ? meleeGuesser(strategy) : (model: ShipModel) => likelyMoves(strategy, model, prey);
  if (isMelee) {
    const queue = activationQueue(view).map(({ id }) => id);
    models.sort((a, b) => queue.indexOf(a.ship.id) - queue.indexOf(b.ship.id));
  }

  return models.flatMap((model) => {
    const { ship, size } = model;
    if (ship.side === view.side) return [];
    const at = (pose: Spot['pose']) => [
      {
        model,
        guesses: [{ pose, stress: ship.tokens.stress, place: placeOf(view, pose, size), chance: 1, maneuver: null }],
      },
    ];
    if (ship.slot) {
      const exits = strategy.models.has(ship.id) && !ship.activated && mustExit(view, ship);
      return exits ? at(slotPose(view.map, ship.side, ship.slot)) : [];
    }
    if (!ship.pose) return [];
    if (ship.activated || !strategy.models.has(ship.id) || !isRelevant(model)) return at(ship.pose);
    if (isIonised(ship)) return at(endPose(baseOf(ship), ION_DRIFT));
    return [{ model, guesses: guess(model) }];
  });
}

export const possiblePlacesOf = (foes: Foe[]): PossiblePlace[] =>
  foes.flatMap(({ model: { ship }, guesses }) =>
    isTurret(ship) ? [] : guesses.map(({ chance, pose, maneuver }) => ({ ship, chance, pose, maneuver })),
  );
