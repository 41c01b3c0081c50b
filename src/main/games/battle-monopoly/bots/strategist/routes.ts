// What each place that it could move to is worth, with the moves that would follow from there.
import { AT, SPACES, ahead, destinationName, spaceAt } from '@shared/battle-monopoly/board';
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import { itemOf } from '../../rules/belongings';
import { sum } from '../../rules/dice';
import { isGarrisoned, owned } from '../../rules/holdings';
import { GO_LANDING } from '../../rules/moving';
import { binds } from '../../rules/spans';
import { chargeAt } from '../common/charges';
import { completes } from '../common/deals';
import { STEP, groundGained, isTrap } from '../common/ground';
import { mean } from '../common/scoring';
import { bargainAt } from './buying';
import { spareFunds } from './funds';
import type { Judgement } from './judgement';
import { throwsOf, usualDice, type Spread } from './landing-odds';
import { FOR_SALE, landingWorths } from './landings';
import { memo } from './memo';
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

export function routesFor(judgement: Judgement): Routes {
  const { view, me, outlook } = judgement;
  const landings = landingWorths(outlook, me);
  const onward = onwardWorths(judgement, landings);
  const spare = spareFunds(judgement);
  const isArmed = outlook.style.looksAhead && hasFleet(view, me.id);

  const opportunity = (space: number) => {
    const [{ owner, claim }, { price }] = [deedIn(view, space), spaceAt(space)];
    if (price === 0) return 0;
    if (owner) return isArmed && !outlook.areAllies(me.id, owner) && !isGarrisoned(view, space) ? SEIZURE * price : 0;
    if (!claim) return Math.max(0, bargainAt(judgement, space, spare)) - FOR_SALE;
    return (binds(claim, me.id) ? judgement.gainFrom(afterGaining(view, me.id, space)) : 0) - FOR_SALE;
  };
  const arriving = memo(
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

/** A clause that says what awaits it there. */
export function arrivalInWords({ view, me, outlook }: Judgement, space: number): string {
  const [{ kind, price, alignment }, { owner, claim }] = [spaceAt(space), deedIn(view, space)];
  const [name, charge] = [destinationName(space), chargeAt(view, me.id, space)];
  if (kind === 'go') return `landing on Go pays ${dollars(GO_LANDING)}`;
  if (kind === 'goToJail') return 'that space sends you to Jail';
  if (kind === 'card')
    return `the ${name} space deals you ${alignment === sideOf(me.id) ? 'the better of two' : 'a card'}`;
  if (isTrap(view, me, space)) return `the Empire would hold you at ${name}`;
  if (binds(claim, me.id)) return `your claim takes ${name} for nothing`;
  if (price > 0 && !owner && !claim)
    return `${name} is for sale${completes(view, me.id, space) ? ' and completes your region' : ''}`;
  if (charge > 0) {
    const payee = owner && outlook.areAllies(me.id, owner) ? ` to your ally ${nameOf(owner)}` : '';
    return `${name} costs ${kind === 'utility' ? 'about ' : ''}${dollars(charge)}${payee}`;
  }
  return `${name} costs you nothing`;
}
