// The words for why it moves as it does.
import { sum } from '@engine/statistics';
import { BOARD, ahead, isProperty, spaceAt, stepsBetween } from '@shared/battle-monopoly/board';
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { destinationName, spaceName } from '@shared/battle-monopoly/edition';
import { landingPay } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import { capitalised, percent } from '@shared/words';
import { reachOf } from '../../aids/reach';
import { cardTitle } from '../../cards/faces';
import { NO_FIGHT, oddsAgainstEach } from '../../odds/fights';
import { MEAN_ROLL } from '../../odds/rents';
import { trapAt } from '../../rules/abilities/traps';
import { LONGEST_ROLL } from '../../rules/dice';
import { isThirdDoubleNext } from '../../rules/movement/rolling';
import { currentMove } from '../../rules/players';
import { isGarrisoned } from '../../rules/property/holdings';
import { dockingTaxOn, dockingWaiverOf, landingCharge } from '../../rules/property/prices';
import { binds } from '../../rules/spans';
import { completes } from '../common/deals';
import { costOf, offered, type Situation } from '../common/scoring';
import { bargainAt, spareFunds } from '../hunches/property';
import { hasFleet } from '../value/fleets';
import { areAllies } from '../value/outlook';
import { about, type Why } from './words';

/** A smaller gap between two average charges is not the reason for a roll. */
const TELLING_GAP = 10;

interface LandingInWords {
  /** A clause that says what awaits it there. */
  words: string;
  tone: 'good' | 'harmless' | 'bad';
}

/** With no roll that leads there, a utility's rent takes a roll of its own, and is only an estimate. */
const chargeOn = ({ view, me }: Situation, space: number, roll = MEAN_ROLL) => landingCharge(view, me.id, space, roll);

/** `roll` is the dice total, if that is what takes it there. */
function arrivalAt(situation: Situation, space: number, roll?: number): LandingInWords {
  const { view, me } = situation;
  const [{ kind, alignment }, { owner, claim }] = [spaceAt(space), deedIn(view, space)];
  const name = destinationName(view, space);
  if (kind === 'go') return { words: `landing on Go pays ${dollars(landingPay(view.settings))}`, tone: 'good' };
  if (kind === 'goToJail') return { words: 'that space sends you to Jail', tone: 'bad' };
  if (kind === 'card' && alignment === sideOf(me.id))
    return { words: `the ${name} space gives you a pick of two cards`, tone: 'good' };
  if (kind === 'card') return { words: `the ${name} space deals you a card`, tone: 'harmless' };
  if (trapAt(view, me.id, space)) return { words: `the Empire would hold you at ${name}`, tone: 'bad' };
  if (binds(claim, me.id)) return { words: `your claim takes ${name} for nothing`, tone: 'good' };
  if (isProperty(space) && !owner && !claim && bargainAt(situation, space, spareFunds(situation)) > 0) {
    const bonus = completes(view, me.id, space) ? ' to complete its region' : '';
    return { words: `you can buy ${name}${bonus}`, tone: 'good' };
  }
  const waiver = kind === 'dockingTax' && dockingTaxOn(view, me.id) > 0 && dockingWaiverOf(me);
  if (waiver) return { words: `your ${cardTitle(view, waiver)} would cancel the ${name}`, tone: 'harmless' };
  const charge = chargeOn(situation, space, roll);
  if (charge > 0) {
    const cost = kind === 'utility' && roll === undefined ? about(charge) : dollars(charge);
    const payee = owner && areAllies(view, me.id, owner) ? ` to your ally ${nameOf(owner)}` : '';
    return { words: `${name} costs ${cost}${payee}`, tone: 'bad' };
  }
  return { words: `${name} costs you nothing`, tone: 'harmless' };
}

/** For a jump, a ride or a step that it picks over other moves. */
function whyGo(situation: Situation, space: number, roll?: number): string {
  const { words, tone } = arrivalAt(situation, space, roll);
  const joined = `${capitalised(words)}, ${tone === 'bad' ? 'but' : 'and'}`;
  const { view, me } = situation;
  const { owner } = deedIn(view, space);
  const isPrey = owner && !areAllies(view, me.id, owner) && !isGarrisoned(view, space) && hasFleet(view, me.id);
  if (isPrey) return `${joined} a win by your fleet would take it on the spot.`;
  if (tone === 'good') return `${capitalised(words)}, which beats any other move.`;
  if (space > 0 && BOARD.length - space <= LONGEST_ROLL / 2) return `${joined} Go is just ahead.`;
  return tone === 'bad' ? `${joined} the other moves work out worse.` : `${joined} leaves you well placed to move on.`;
}

const diceInWords = (dice: number) => (dice === 1 ? 'one die' : 'two dice');

/** By the chances that the board shows. */
function landingsOf(situation: Situation, roll: MonopolyOption) {
  const { view, me } = situation;
  return (reachOf(view, me)[roll.id] ?? []).map(({ space, chance }) => ({
    space,
    chance,
    charge: chargeOn(situation, space, stepsBetween(me.space, space)),
  }));
}

const meanCharge = (situation: Situation, roll: MonopolyOption) =>
  sum(landingsOf(situation, roll).map(({ chance, charge }) => chance * charge));

function riskInWords(situation: Situation, roll: MonopolyOption): string {
  const [worst] = landingsOf(situation, roll).sort((one, other) => other.charge - one.charge);
  return worst && worst.charge > 0
    ? `The dearest landing is ${spaceName(situation.view, worst.space)}: ${dollars(worst.charge)}, ${percent(worst.chance)} likely.`
    : 'No space in reach charges you anything.';
}

export function whyRoll(situation: Situation, roll: MonopolyOption): string {
  const ways = offered(situation, 'roll', 'landspeeder', 'shuttle');
  const { dice = 2 } = roll;
  const other = ways.find((way) => way.dice && way.dice !== dice);
  if (!other?.dice) {
    const lead = ways.length > 1 ? 'On average a roll beats any ride.' : 'Nothing is worth doing first.';
    return `${lead} ${riskInWords(situation, roll)}`;
  }
  const [charge, otherCharge] = [meanCharge(situation, roll), meanCharge(situation, other)];
  if (otherCharge - charge >= TELLING_GAP)
    return `The average charge is ${about(charge)} with ${diceInWords(dice)}, and ${about(otherCharge)} with ${diceInWords(other.dice)}.`;
  if (dice === 1)
    return isThirdDoubleNext(situation.view)
      ? 'A third double means Jail, and one die cannot come up doubles.'
      : 'The next six spaces suit you better than the ones beyond.';
  return isThirdDoubleNext(situation.view)
    ? 'The longer move is worth the risk of Jail for a third double.'
    : 'Two dice bring your next salary sooner, and may come up doubles.';
}

export const whyTravel: Why = (situation, { verb, space = 0 }) => {
  if (verb === 'step') return `You can only step: ${arrivalAt(situation, space).words}.`;
  return whyGo(situation, space, verb === 'decline' ? stepsBetween(situation.me.space, space) : undefined);
};

export const whyFalconDie: Why = (situation, { verb, space }) => {
  const [isAdding, rolled] = [verb === 'addDie', sum(currentMove(situation.view).dice)];
  // Keeping a double 6 names no space.
  if (!isAdding && space === undefined) return 'A jump to any space beats another die.';
  const { words, tone } = arrivalAt(situation, ahead(situation.me.space, rolled), rolled);
  const link = isAdding === (tone === 'bad') ? 'and' : 'but';
  return `As rolled, ${words}, ${link} the spaces beyond are ${isAdding ? 'better' : 'worse'}.`;
};

export const whyBlockadeRun: Why = (situation, { verb }) => {
  const [run] = offered(situation, 'runBlockade');
  const [{ win, lose } = NO_FIGHT] = run ? oddsAgainstEach(run) : [];
  const through = `Getting through to ${destinationName(situation.view, run?.space ?? 0)} (${percent(win)})`;
  return `${through} ${verb === 'decline' ? 'gains too little to risk' : 'is worth the risk of'} Jail (${percent(lose)}).`;
};

export const whyTractorBeam: Why = (situation, { verb }) => {
  const [isGoing, [back]] = [verb !== 'decline', offered(situation, 'face')];
  const { words, tone } = arrivalAt(situation, back?.space ?? 0);
  const link = isGoing === (tone === 'bad') ? 'but' : 'and';
  return `Three spaces back, ${words}, ${link} you are better placed ${isGoing ? 'there' : 'here'}.`;
};

export const whyLeaveJail: Why = (_, option) =>
  `Moving should earn more than it costs in rent, so getting out is worth ${costOf(option) > 0 ? dollars(costOf(option)) : 'the card'}.`;

export const whyStayInJail: Why = (situation) =>
  offered(situation, 'bail', 'useCard', 'pay').length > 0
    ? 'Moving is not worth the price of getting out, and you still collect rent in Jail.'
    : 'You have no other way out just now, so try for doubles.';
