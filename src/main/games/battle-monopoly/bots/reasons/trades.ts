// The words for why it makes, takes or refuses an offer.
import type { TradeObjection } from '@shared/battle-monopoly/bargaining';
import { groupOf } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { cardTitle } from '../../cards/faces';
import { regionInWords } from '../../rules/property/holdings';
import { judgeInRuin } from '../common/haggling';
import type { Situation } from '../common/scoring';
import { regionCompleted, sideWith, verdictOn, type Deal } from '../trading/verdict';
import { areAllies } from '../value/outlook';
import { about } from './words';

export function whyOffer({ view, me, decision }: Situation, { trade, after }: Deal): string {
  const [{ give, take }, partner] = [trade, nameOf(trade.with)];
  if (decision.debt) return `Selling to ${partner} for ${dollars(take.cash)} would save you from bankruptcy.`;
  const price = give.properties.length > 0 ? 'This swap' : dollars(give.cash);
  const [[card], region] = [take.cards, groupOf(take.properties[0] ?? 0)];
  if (card) return `The ${cardTitle(view, card)} should bring you more than the ${price} that it costs.`;
  const terms = `${price} for ${partner}'s stake${region ? ` in ${regionInWords(view, region)}` : ''}`;
  return regionCompleted(after, me.id, take.properties)
    ? `${terms} would complete the region, so that you can build.`
    : `${terms} would bring you within one lot of the region.`;
}

const OBJECTIONS: Partial<Record<TradeObjection, string>> = {
  cash: 'Even with mortgages, it would leave you too little for the rents ahead.',
  betterKept: 'You can do more with that property than your ally can.',
  side: 'Your side would be no better off for it.',
  nearEnd: 'It looks fair only because the end is near, and a round limit can be moved.',
};

export function whyAnswer(situation: Situation, deal: Deal, isAccepted: boolean): string {
  const [{ view, me }, { trade, after }] = [situation, deal];
  if (judgeInRuin(situation)) return `It ${isAccepted ? 'would' : 'would not'} save you from bankruptcy.`;
  const [name, isAlly] = [nameOf(trade.from), areAllies(view, me.id, trade.from)];
  const [own, theirs] = [
    regionCompleted(after, me.id, trade.give.properties),
    regionCompleted(after, trade.from, trade.take.properties),
  ].map((region) => region && regionInWords(view, region));
  const gain = deal.gainFor(sideWith(view, me.id));
  if (isAccepted) {
    if (own) return `This trade completes ${own} for you, which is worth more than you give.`;
    if (isAlly && theirs) return `This trade completes ${theirs} for your ally ${name}, at a fair price.`;
    if (isAlly) return `The price is fair, and the trade helps your ally ${name}.`;
    return gain >= 1
      ? `All told, this trade gains you ${about(gain)} on ${name}.`
      : 'What you get is plainly worth more than it costs you.';
  }
  const { cause } = verdictOn(deal, me.id);
  if (!cause) return `It looks fair, but not after what ${name} could do with it in this very turn.`;
  const objection = OBJECTIONS[cause];
  if (objection || isAlly) return objection ?? 'Even an ally should pay fairly, and this is short of that.';
  if (theirs) return `It would give ${name} all of ${theirs} too cheaply.`;
  return gain <= -1
    ? `All told, it would set you back ${about(-gain)} against ${name}.`
    : `It gains you too little for the risk of dealing with ${name}.`;
}
