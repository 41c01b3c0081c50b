// Where each enemy on the surface will probably end its move.
// Their dials are secret, so each is guessed by weighing its moves as its own side would.
import { bearingTo, distance } from '@shared/geometry/plane';
import { isTurret, type Maneuver } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import { ION_DRIFT } from '../../rules/movement/activation';
import { endPose } from '../../rules/movement/templates';
import { baseOf } from '../../rules/pieces';
import { isIonised } from '../../rules/stats';
import { mustExit } from '../../scenarios/trench-run/moves/dials';
import { strikesOn } from '../asteroids';
import type { PossiblePlace } from '../bombs';
import { LIKELY_MOVE } from '../dogfight';
import { getsAway, goalOf, wayToGo } from '../goals';
import { nextSpots, roomAround, type Spot } from '../lookahead';
import { placeOf, shotBetween, type Place } from './arcs';
import { meanDamage } from './damage-estimates';
import { modelOf, type ShipModel } from './ship-model';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

export interface Guess extends Spot {
  place: Place;
  chance: number;
  /** Null once there is nothing left to guess. */
  maneuver: Maneuver | null;
}

/** Its guesses add up to less than 1 if it may enter the trench. */
export interface Foe {
  model: ShipModel;
  guesses: Guess[];
}

function likelyMoves(strategy: Strategy, model: ShipModel, prey: { model: ShipModel; place: Place }[]): Guess[] {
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

/** The enemies that will be on the surface in this round's combat, turrets included. */
export function guessEnemyMoves(strategy: Strategy, isRelevant: (model: ShipModel) => boolean = () => true): Foe[] {
  const { view } = strategy;
  const turrets = view.side === 'rebels' ? view.turrets : [];
  const models = [
    ...strategy.models.values(),
    ...turrets.map((turret) => modelOf(view, turret, strategy.bot.damageTable)),
  ];
  const prey = models.flatMap((model) => {
    const { side, pose, activated } = model.ship;
    if (side !== view.side || !pose) return [];
    return [{ model, place: placeOf(view, activated ? pose : endPose(baseOf(model.ship), LIKELY_MOVE), model.size) }];
  });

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
    return [{ model, guesses: likelyMoves(strategy, model, prey) }];
  });
}

export const possiblePlacesOf = (foes: Foe[]): PossiblePlace[] =>
  foes.flatMap(({ model: { ship }, guesses }) =>
    isTurret(ship) ? [] : guesses.map(({ chance, pose, maneuver }) => ({ ship, chance, pose, maneuver })),
  );
