// Dice, vehicles, jumps, blockades and the way out of Jail.
import { memoised } from '@engine/memory';
import { sum } from '@engine/statistics';
import { AT, BOARD, PROPERTIES, ahead, isProperty, spaceAt, stepsBetween } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { landingPay } from '@shared/battle-monopoly/figures';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { NO_FIGHT, oddsAgainstEach } from '../../odds/fights';
import { totalsOn } from '../../odds/landings';
import { MEAN_ROLL, rentPaid } from '../../odds/rents';
import { trapAt } from '../../rules/abilities/traps';
import { FACES } from '../../rules/dice';
import { BAIL, onlyVisitsJail } from '../../rules/movement/jail';
import { isThirdDoubleNext } from '../../rules/movement/rolling';
import { currentMove } from '../../rules/players';
import { isGarrisoned, ownerOf } from '../../rules/property/holdings';
import { landingCharge } from '../../rules/property/prices';
import { binds } from '../../rules/spans';
import { itemsWorth } from '../common/items';
import { costOf, type Situation } from '../common/scoring';
import { hasFleet } from '../value/fleets';
import { areAllies, fundsOf, roundsLeft, timeShare } from '../value/outlook';
import { SWING, optionsFor, weighing, type Step } from './hunch';
import { bargainAt, premiumOn } from './property';

/** How much it likes a space for what may happen there, beside what the rules charge or pay. */
const LIKING = { home: 15, enemy: -30, ownCard: 60, trap: -250, seizure: 0.5 };
/** A turn is also a chance to build or raid, and to buy each property that the bank still has. */
const A_TURN = { least: 30, forSale: 4 };

/** Each step earns its part of the next salary. */
const stepWorth = ({ settings }: Table) => settings.salary / BOARD.length;

/** It is negative for a player who is safer standing still. */
export function turnWorth(table: Table, { id }: Player): number {
  if (roundsLeft(table) === 0) return 0;
  const forSale = PROPERTIES.filter((space) => !ownerOf(table, space)).length * timeShare(table);
  return MEAN_ROLL * stepWorth(table) + A_TURN.least + A_TURN.forSale * forSale - SWING * rentPaid(table, id);
}

export const jailWorth = (table: Table, player: Player, from = player.space): number =>
  (AT.jail - from) * stepWorth(table) - (onlyVisitsJail(player) ? 0 : BAIL + itemsWorth(table, player, player.items));

/** Gives the worth of a move of so many steps. Negative ones go backwards. */
function walking(situation: Situation): (steps: number) => number {
  const { view, me } = situation;
  const [funds, isArmed] = [fundsOf(view, me.id), hasFleet(view, me.id)];
  function landing(space: number): number {
    const [{ kind, alignment }, { owner, claim }] = [spaceAt(space), deedIn(view, space)];
    if (kind === 'go') return landingPay(view.settings) - view.settings.salary;
    if (kind === 'goToJail') return jailWorth(view, me, space);
    if (kind === 'freeParking') return view.pot;
    const isHome = alignment === sideOf(me.id);
    const ground = alignment === 'neutral' ? 0 : LIKING[isHome ? 'home' : 'enemy'];
    if (kind === 'card') return ground + (isHome ? LIKING.ownCard : 0);
    if (binds(claim, me.id)) return ground + priceOf(view, space) + premiumOn(view, me.id, space);
    if (isProperty(space) && !owner) return ground + (claim ? 0 : Math.max(0, bargainAt(situation, space, funds)));
    const charge = landingCharge(view, me.id, space, MEAN_ROLL);
    const isEnemys = owner !== null && !areAllies(view, me.id, owner);
    const seizure = isArmed && isEnemys && !isGarrisoned(view, space) ? LIKING.seizure * priceOf(view, space) : 0;
    const loss = charge * (isEnemys ? SWING : owner ? 0.3 : 1) + Math.max(0, charge - funds);
    return ground + seizure - loss + (trapAt(view, me.id, space) ? LIKING.trap : 0);
  }
  const landings = memoised(landing);
  return (steps) => steps * stepWorth(view) + landings(ahead(me.space, steps));
}

const rolling = (walk: (steps: number) => number, dice: number, rolled = 0) =>
  sum(totalsOn(dice).map(({ steps, chance }) => chance * walk(rolled + steps)));

export const moving: Step = (situation) => {
  const { view, me } = situation;
  const ways = optionsFor(situation, 'roll', 'escape', 'step', 'landspeeder', 'shuttle');
  if (ways.length <= 1) return ways.map(({ id }) => ({ option: id, worth: 0 }));
  const walk = walking(situation);
  const doubles = isThirdDoubleNext(view) ? jailWorth(view, me) : MEAN_ROLL * stepWorth(view);
  return ways.map(({ id, verb, space = me.space, dice = 2 }) => {
    if (verb === 'roll')
      return { option: id, worth: rolling(walk, dice) + (dice === 2 ? doubles / FACES.length : 0), error: 100 };
    // The Shuttle goes only forward, so that nobody can hide in it for ever.
    return {
      option: id,
      worth: verb === 'shuttle' && space < me.space ? -Infinity : walk(stepsBetween(me.space, space)),
    };
  });
};

export const addingDie = weighing(['addDie', 'decline'], (situation) => {
  const [walk, rolled] = [walking(situation), sum(currentMove(situation.view).dice)];
  // Keeping a double 6 names no space, and its jump is as good as the best of them.
  return ({ verb, space }) =>
    verb === 'addDie'
      ? rolling(walk, 1, rolled)
      : walk(space === undefined ? BOARD.length - situation.me.space : rolled);
});

/** A jump passes nothing, so going back gives up ground. Go itself pays, and so counts as the end of the lap. */
export const jumping: Step = (situation) => {
  const [walk, from] = [walking(situation), situation.me.space];
  return situation.decision.options.map(({ id, verb, space = from }) => ({
    option: id,
    worth: walk(verb === 'jump' ? (space === AT.go ? BOARD.length : space) - from : stepsBetween(from, space)),
    error: 250,
  }));
};

export const runningBlockade = weighing(['runBlockade', 'decline'], (situation) => {
  const { view, me } = situation;
  const walk = walking(situation);
  return (option) => {
    const [{ win, tie, lose } = NO_FIGHT] = oddsAgainstEach(option);
    const caught = jailWorth(view, me) + Math.min(0, walk(0));
    return win * walk(stepsBetween(me.space, option.space ?? me.space)) + tie * walk(0) + lose * caught;
  };
});

export const goingBack = weighing(
  ['face'],
  (situation) =>
    ({ space = 0 }) =>
      walking(situation)(-stepsBetween(space, situation.me.space)),
);

/** A prisoner still collects rent, builds and attacks, so Jail is the place to be once moving loses money. */
export const leavingJail = weighing(['useCard', 'bail', 'pay'], ({ view, me }) => {
  const worth = turnWorth(view, me) - A_TURN.least;
  return (option) => worth - costOf(option) / 3;
});
