// The words for why it moves as it does.
import { sum } from '@engine/statistics';
import { BOARD, isProperty, spaceAt, stepsBetween } from '@shared/battle-monopoly/board';
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { destinationName, spaceName } from '@shared/battle-monopoly/edition';
import { landingPay } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import { capitalised, percent } from '@shared/words';
import { reachOf } from '../../aids/reach';
import { cardTitle } from '../../cards/faces';
import { trapAt } from '../../rules/abilities/traps';
import { LONGEST_ROLL } from '../../rules/dice';
import { isThirdDoubleNext } from '../../rules/movement/rolling';
import { dockingTaxOn, dockingWaiverOf, landingCharge } from '../../rules/property/prices';
import { binds } from '../../rules/spans';
import { completes } from '../common/deals';
import { MEAN_FACE } from '../common/odds';
import { about } from './advice';
import { bargainAt } from './buying';
import type { Evaluator } from './evaluator';
import { spareFunds } from './funds';
import { couldSeize } from './routes';

/** A smaller gap between two average charges is not the reason for a roll. */
const TELLING_GAP = 10;

interface LandingInWords {
  /** A clause that says what awaits it there. */
  words: string;
  tone: 'good' | 'harmless' | 'bad';
}

/** With no roll that leads there, a utility's rent takes a roll of its own, and is only an estimate. */
const chargeOn = ({ view, me }: Evaluator, space: number, roll = 2 * MEAN_FACE) =>
  landingCharge(view, me.id, space, roll);

/** `roll` is the dice total, if that is what takes it there. */
export function arrivalAt(evaluator: Evaluator, space: number, roll?: number): LandingInWords {
  const { view, me, forecast } = evaluator;
  const [{ kind, alignment }, { owner, claim }] = [spaceAt(space), deedIn(view, space)];
  const name = destinationName(view, space);
  if (kind === 'go') return { words: `landing on Go pays ${dollars(landingPay(view.settings))}`, tone: 'good' };
  if (kind === 'goToJail') return { words: 'that space sends you to Jail', tone: 'bad' };
  if (kind === 'card' && alignment === sideOf(me.id))
    return { words: `the ${name} space gives you a pick of two cards`, tone: 'good' };
  if (kind === 'card') return { words: `the ${name} space deals you a card`, tone: 'harmless' };
  if (trapAt(view, me.id, space)) return { words: `the Empire would hold you at ${name}`, tone: 'bad' };
  if (binds(claim, me.id)) return { words: `your claim takes ${name} for nothing`, tone: 'good' };
  if (isProperty(space) && !owner && !claim && bargainAt(evaluator, space, spareFunds(evaluator)) > 0) {
    const bonus = completes(view, me.id, space) ? ' to complete its region' : '';
    return { words: `you can buy ${name}${bonus}`, tone: 'good' };
  }
  const waiver = kind === 'dockingTax' && dockingTaxOn(view, me.id) > 0 && dockingWaiverOf(me);
  if (waiver) return { words: `your ${cardTitle(view, waiver)} would cancel the ${name}`, tone: 'harmless' };
  const charge = chargeOn(evaluator, space, roll);
  if (charge > 0) {
    const cost = kind === 'utility' && roll === undefined ? about(charge) : dollars(charge);
    const payee = owner && forecast.areAllies(me.id, owner) ? ` to your ally ${nameOf(owner)}` : '';
    return { words: `${name} costs ${cost}${payee}`, tone: 'bad' };
  }
  return { words: `${name} costs you nothing`, tone: 'harmless' };
}

/** For a jump, a ride or a step that it picks over other moves. */
export function whyGo(evaluator: Evaluator, space: number, roll?: number): string {
  const { words, tone } = arrivalAt(evaluator, space, roll);
  const joined = `${capitalised(words)}, ${tone === 'bad' ? 'but' : 'and'}`;
  if (couldSeize(evaluator, space)) return `${joined} a win by your fleet would take it on the spot.`;
  if (tone === 'good') return `${capitalised(words)}, which beats any other move.`;
  if (space > 0 && BOARD.length - space <= LONGEST_ROLL / 2) return `${joined} Go is just ahead.`;
  return tone === 'bad' ? `${joined} the other moves work out worse.` : `${joined} leaves you well placed to move on.`;
}

const diceInWords = (dice: number) => (dice === 1 ? 'one die' : 'two dice');

/** By the chances that the board shows. */
function landingsOf(evaluator: Evaluator, roll: MonopolyOption) {
  const { view, me } = evaluator;
  return (reachOf(view, me)[roll.id] ?? []).map(({ space, chance }) => ({
    space,
    chance,
    charge: chargeOn(evaluator, space, stepsBetween(me.space, space)),
  }));
}

const meanCharge = (evaluator: Evaluator, roll: MonopolyOption) =>
  sum(landingsOf(evaluator, roll).map(({ chance, charge }) => chance * charge));

function riskInWords(evaluator: Evaluator, roll: MonopolyOption): string {
  const [worst] = landingsOf(evaluator, roll).sort((one, other) => other.charge - one.charge);
  return worst && worst.charge > 0
    ? `The dearest landing is ${spaceName(evaluator.view, worst.space)}: ${dollars(worst.charge)}, ${percent(worst.chance)} likely.`
    : 'No space in reach charges you anything.';
}

export function whyRoll(evaluator: Evaluator, roll: MonopolyOption, ways: MonopolyOption[]): string {
  const { dice = 2 } = roll;
  const other = ways.find((way) => way.dice && way.dice !== dice);
  if (!other?.dice) {
    const lead = ways.length > 1 ? 'On average a roll beats any ride.' : 'Nothing is worth doing first.';
    return `${lead} ${riskInWords(evaluator, roll)}`;
  }
  const [charge, otherCharge] = [meanCharge(evaluator, roll), meanCharge(evaluator, other)];
  if (otherCharge - charge >= TELLING_GAP)
    return `The average charge is ${about(charge)} with ${diceInWords(dice)}, and ${about(otherCharge)} with ${diceInWords(other.dice)}.`;
  if (dice === 1)
    return isThirdDoubleNext(evaluator.view)
      ? 'A third double means Jail, and one die cannot come up doubles.'
      : 'The next six spaces suit you better than the ones beyond.';
  return isThirdDoubleNext(evaluator.view)
    ? 'The longer move is worth the risk of Jail for a third double.'
    : 'Two dice bring your next salary sooner, and may come up doubles.';
}
