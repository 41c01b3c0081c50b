// What matters more when there is no run to make or stop: whom the enemy will really shoot, and the round after this.
import { bearingTo, distance, movedBy } from '@shared/geometry/plane';
import { isTurret } from '@shared/x-wing/table';
import { strikesOn } from '../asteroids';
import { goalOf } from '../goals';
import { nextSpots, roomAround, type Spot } from '../lookahead';
import { expectedFriends, type Expectations, type Stand } from './expectations';
import { expectedLoss } from './gunnery';
import type { Stance } from './ship-model';
import { placeOf, shotBetween, wouldTouch, type Place } from './shots';
import { TUNING } from './tuning';

/** What a shot should cost its target's side. */
function lossFrom({ strategy, prices }: Expectations, shooter: Stand, target: Stand, stances?: [Stance, Stance]): number {
  const [firing, dodging] = stances ?? [shooter.model.now, target.model.now];
  const chances = shotBetween(strategy, firing, shooter.place, dodging, target.place);
  if (!chances || wouldTouch(shooter.place, target.place)) return 0;
  return expectedLoss(chances, prices(target.model));
}

/** An enemy that has another target would fire anyway, so a place costs only what it adds to that shot. */
export function addedLoss(expectations: Expectations, model: Stand['model'], friends: Stand[]) {
  const threats = expectations.foes.flatMap(({ model: foe, guesses }) =>
    guesses.flatMap(({ place, chance }) => {
      const shooter = { model: foe, place };
      const anyway = Math.max(0, ...friends.map((friend) => lossFrom(expectations, shooter, friend)));
      return foe.ship.hadCombatTurn ? [] : { shooter, chance, anyway: TUNING.firesAnyway * anyway };
    }),
  );
  return (place: Place, stance: Stance): number =>
    threats.reduce((total, { shooter, chance, anyway }) => {
      const loss = lossFrom(expectations, shooter, { model, place }, [shooter.model.now, stance]);
      return total + chance * Math.max(TUNING.leastFire * loss, loss - anyway);
    }, 0);
}

/** Each enemy after two moves: its likeliest, and then the one that best turns it toward this side. */
function foesNextRound({ strategy, foes }: Expectations): Stand[] {
  const { view } = strategy;
  const prey = expectedFriends(strategy).map(({ place }) => movedBy(place.pose, { x: TUNING.lead, y: 0 }));
  return foes.flatMap(({ model, guesses: [guess] }) => {
    if (!guess || isTurret(model.ship)) return [];
    const wayFrom = ({ pose }: Spot) =>
      Math.min(...prey.map((point) => distance(pose, point) + 2.5 * Math.abs(bearingTo(pose, point))));
    const open = nextSpots(model.ship, guess).filter(({ pose }) => roomAround(view, pose) > model.size);
    const { pose } = open.reduce((top, next) => (wayFrom(next) < wayFrom(top) ? next : top), open[0] ?? guess);
    return { model, place: placeOf(view, model.ship, pose) };
  });
}

/** The best exchange of fire that a ship could then find next round, from each place where it might end this one. */
export function outlook(expectations: Expectations, model: Stand['model']): (spot: Spot) => number {
  const { view } = expectations.strategy;
  const foes = foesNextRound(expectations);
  const exposure = TUNING.drawsFire * goalOf(view, model.ship).caution;
  return (spot) => {
    const exchanges = nextSpots(model.ship, spot).flatMap((next) => {
      if (roomAround(view, next.pose) < model.size) return [];
      const own = { model, place: placeOf(view, model.ship, next.pose) };
      const stance = next.stress > 0 && model.mindsStress ? model.bare : model.later;
      let [dealt, taken] = [0, 0];
      for (const foe of foes) {
        dealt = Math.max(dealt, lossFrom(expectations, own, foe, [stance, foe.model.later]));
        taken += lossFrom(expectations, foe, own, [foe.model.later, stance]);
      }
      return { next, worth: dealt - exposure * taken };
    });
    // The enemy may do otherwise, so a second good move counts too.
    const clear: number[] = [];
    for (const { next, worth } of exchanges.sort((a, b) => b.worth - a.worth)) {
      if (strikesOn(view, model.ship, next.maneuver, next, spot.pose) === 0 && clear.push(worth) === 2) break;
    }
    const [best = 0, second = best] = clear;
    return (best + second) / 2;
  };
}
