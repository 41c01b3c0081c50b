// Answering an offer. The verdict sets the price, and the search may still turn down a deal that the verdict would take.
import { DECLINE } from '@shared/battle-monopoly/decision';
import type { Trade } from '@shared/battle-monopoly/table';
import type { Judge } from '../common/asking-price';
import { isClearBargain } from '../common/deals';
import { answerOffer, judgeInRuin } from '../common/haggling';
import type { Situation } from '../common/scoring';
import type { Hunch } from '../hunches/hunch';
import { areAllies } from '../value/outlook';
import { verdictOn, type Deal } from './verdict';

const ERROR = 400;

export function answering(situation: Situation, trade: Trade, dealOf: (trade: Trade) => Deal): Hunch[] {
  const { view, me } = situation;
  const judge: Judge = (terms) => verdictOn(dealOf(terms), me.id);
  const move = { ...answerOffer(situation, judge), worth: 0, error: ERROR };
  const isSettled = judgeInRuin(situation) || isClearBargain(view, trade, me.id) || areAllies(view, me.id, trade.from);
  if (move.option !== 'accept' || isSettled) return [move];
  return [move, { option: DECLINE, worth: -judge(trade).profit - 1 }];
}
