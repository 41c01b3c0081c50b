// What each place that it could move to is worth, with the moves that would follow from there.
import { memoised } from '@engine/memory';
import { sum } from '@engine/statistics';
import { AT, SPACES, ahead, isProperty, spaceAt } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { deedIn } from '@shared/battle-monopoly/table';
import { itemOf } from '../../rules/drawing/belongings';
import { isGarrisoned, owned } from '../../rules/property/holdings';
import { binds } from '../../rules/spans';
import { STEP_WORTH, groundGained } from '../common/landings';
import { mean } from '../common/scoring';
import { bargainAt } from './buying';
import type { Evaluator } from './evaluator';
import { spareFunds } from './funds';
import { hasFleet } from './income-forecast';
import { totalsOn, usualDice, type PerSpace } from '../../odds/landings';
import { FOR_SALE, landingWorths } from './landings';
import { afterGaining } from './what-if';

const MOVES_AHEAD = 2;
/** A fleet takes an unguarded property that it lands on, which is worth this part of its price. */
const SEIZURE = 0.5;

/** How much better than average the next moves are from each space, if it makes the best of its dice and Shuttle. */
function onwardWorths({ view, me, forecast }: Evaluator, landings: PerSpace): PerSpace {
  const side = sideOf(me.id);
  const ports = itemOf(me, 'shuttle') ? owned(view, me.id) : [];
  const moves = forecast.style.looksAhead ? Math.min(MOVES_AHEAD, Math.floor(forecast.roundsLeft)) : 0;
  let onward: PerSpace = SPACES.map(() => 0);
  for (let move = 0; move < moves; move++) {
    const later = onward;
    const arriving = (from: number, steps: number) => {
      const to = ahead(from, steps);
      return steps * STEP_WORTH + (landings[to] ?? 0) + (later[to === AT.goToJail ? AT.jail : to] ?? 0);
    };
    onward = SPACES.map((from) => {
      const rolling = (dice: number) => sum(totalsOn(dice).map(({ steps, chance }) => chance * arriving(from, steps)));
      const flights = ports.filter((port) => port !== from).map((port) => arriving(from, port - from));
      return Math.max(
        rolling(usualDice(side, from)),
        spaceAt(from).alignment === side ? rolling(1) : -Infinity,
        ...flights,
      );
    });
  }
  const usual = mean(onward);
  return onward.map((worth) => worth - usual);
}

export function couldSeize({ view, me, forecast }: Evaluator, space: number): boolean {
  const { owner } = deedIn(view, space);
  const isUnguarded = owner !== null && !forecast.areAllies(me.id, owner) && !isGarrisoned(view, space);
  return isUnguarded && forecast.style.looksAhead && hasFleet(view, me.id);
}

export function routesFor(evaluator: Evaluator) {
  const { view, me, forecast } = evaluator;
  const landings = landingWorths(forecast, me);
  const onward = onwardWorths(evaluator, landings);
  const spare = spareFunds(evaluator);

  const opportunity = (space: number) => {
    const [{ owner, claim }, price] = [deedIn(view, space), priceOf(view, space)];
    if (!isProperty(space)) return 0;
    if (owner) return couldSeize(evaluator, space) ? SEIZURE * price : 0;
    if (!claim) return Math.max(0, bargainAt(evaluator, space, spare)) - FOR_SALE;
    return (binds(claim, me.id) ? evaluator.gainFrom(afterGaining(view, me.id, space)) : 0) - FOR_SALE;
  };
  const arriving = memoised(
    (to: number) => (landings[to] ?? 0) + opportunity(to) + (onward[to === AT.goToJail ? AT.jail : to] ?? 0),
  );
  const walk = (steps: number) => steps * STEP_WORTH + arriving(ahead(me.space, steps));
  return {
    /** Negative steps go backwards. */
    walk,
    /** Where it is, with no new landing. */
    stay: onward[me.space] ?? 0,
    jump: (to: number) => walk(groundGained(me.space, to)),
    /** The average, after `head` steps that are already rolled. */
    roll: (dice: number, head = 0) => sum(totalsOn(dice).map(({ steps, chance }) => chance * walk(head + steps))),
  };
}
