// What each place that it could move to is worth, with the moves that would follow from there.
import { memoised } from '@engine/memory';
import { sum } from '@engine/statistics';
import { AT, SPACES, ahead, spaceAt } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { deedIn } from '@shared/battle-monopoly/table';
import { itemOf } from '../../rules/drawing/belongings';
import { isGarrisoned, owned } from '../../rules/property/holdings';
import { binds } from '../../rules/spans';
import { STEP, groundGained } from '../common/ground';
import { mean } from '../common/scoring';
import { bargainAt } from './buying';
import { spareFunds } from './funds';
import type { Judgement } from './judgement';
import { throwsOf, usualDice, type Spread } from './landing-odds';
import { FOR_SALE, landingWorths } from './landings';
import { hasFleet } from './outlook';
import { afterGaining } from './what-if';

const MOVES_AHEAD = 2;
/** A fleet takes an unguarded property that it lands on, which is worth this part of its price. */
const SEIZURE = 0.5;

export interface Routes {
  /** Negative steps go backwards. */
  walk(steps: number): number;
  jump(to: number): number;
  /** Where it is, with no new landing. */
  stay: number;
  /** The average, after `head` steps that are already rolled. */
  roll(dice: number, head?: number): number;
}

/** How much better than average the next moves are from each space, if it makes the best of its dice and Shuttle. */
function onwardWorths({ view, me, outlook }: Judgement, landings: Spread): Spread {
  const side = sideOf(me.id);
  const ports = itemOf(me, 'shuttle') ? owned(view, me.id) : [];
  const moves = outlook.style.looksAhead ? Math.min(MOVES_AHEAD, Math.floor(outlook.roundsLeft)) : 0;
  let onward: Spread = SPACES.map(() => 0);
  for (let move = 0; move < moves; move++) {
    const later = onward;
    const arriving = (from: number, steps: number) => {
      const to = ahead(from, steps);
      return steps * STEP + (landings[to] ?? 0) + (later[to === AT.goToJail ? AT.jail : to] ?? 0);
    };
    onward = SPACES.map((from) => {
      const rolling = (dice: number) => sum(throwsOf(dice).map(({ steps, chance }) => chance * arriving(from, steps)));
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

export function couldSeize({ view, me, outlook }: Judgement, space: number): boolean {
  const { owner } = deedIn(view, space);
  const isPrey = owner !== null && !outlook.areAllies(me.id, owner) && !isGarrisoned(view, space);
  return isPrey && outlook.style.looksAhead && hasFleet(view, me.id);
}

export function routesFor(judgement: Judgement): Routes {
  const { view, me, outlook } = judgement;
  const landings = landingWorths(outlook, me);
  const onward = onwardWorths(judgement, landings);
  const spare = spareFunds(judgement);

  const opportunity = (space: number) => {
    const [{ owner, claim }, { price }] = [deedIn(view, space), spaceAt(space)];
    if (price === 0) return 0;
    if (owner) return couldSeize(judgement, space) ? SEIZURE * price : 0;
    if (!claim) return Math.max(0, bargainAt(judgement, space, spare)) - FOR_SALE;
    return (binds(claim, me.id) ? judgement.gainFrom(afterGaining(view, me.id, space)) : 0) - FOR_SALE;
  };
  const arriving = memoised(
    (to: number) => (landings[to] ?? 0) + opportunity(to) + (onward[to === AT.goToJail ? AT.jail : to] ?? 0),
  );
  const walk = (steps: number) => steps * STEP + arriving(ahead(me.space, steps));
  return {
    walk,
    stay: onward[me.space] ?? 0,
    jump: (to) => walk(groundGained(me.space, to)),
    roll: (dice, head = 0) => sum(throwsOf(dice).map(({ steps, chance }) => chance * walk(head + steps))),
  };
}
