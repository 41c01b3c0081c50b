// Answering an offer. To a person it says why it refuses, and what it would take.
import type { BotMove } from '@engine/game';
import type { TradeObjection } from '@shared/battle-monopoly/bargaining';
import { DECLINE, EXPLAIN_REFUSAL } from '@shared/battle-monopoly/decision';
import { tradeObjection } from '../../rules/money/objections';
import { raisable } from '../../rules/money/raising';
import { raisedBy, turnedRound } from '../../rules/money/trade-terms';
import { askingPrice, type Judge } from './asking-price';
import type { Situation } from './scoring';

/** When the price is too low, these say better why. */
const BEHIND_A_PRICE: TradeObjection[] = ['ownRegion', 'region', 'stray'];

/** Facing bankruptcy, it takes whatever will save it. Null when it is not. */
export function judgeInRuin({ view, me, decision: { bargaining } }: Situation): Judge | null {
  const shortfall = bargaining?.debtor?.player === me.id ? bargaining.debtor.owed - raisable(view, me.id) : 0;
  if (shortfall <= 0) return null;
  return (trade) => {
    const profit = raisedBy(view, turnedRound(trade)) - shortfall;
    return profit < 0 ? { profit, cause: 'debt' } : { profit };
  };
}

export function answerOffer(situation: Situation, usually: Judge): BotMove {
  const { view, decision } = situation;
  const { trade, offer, forms, bargaining } = decision;
  if (!trade) throw new Error('There is no trade to answer.');
  const judge = judgeInRuin(situation) ?? usually;
  const judged = judge(trade).cause;
  if (!judged) return { option: 'accept' };
  if (!offer?.people?.includes(trade.from) || !forms.some(({ id }) => id === EXPLAIN_REFUSAL))
    return { option: DECLINE };

  const causes = judged === 'price' ? BEHIND_A_PRICE : [judged];
  const cause = causes.find((each) => tradeObjection(view, trade, each, bargaining?.debtor)) ?? 'price';
  const price = askingPrice(view, trade, judge, bargaining?.debtor);
  const terms = price && { with: price.from, give: price.take, take: price.give };
  return { option: EXPLAIN_REFUSAL, payload: { cause, terms } };
}
