// Answering an offer. The verdict sets the price, and the search may still turn down a deal that the verdict would take.
import { DECLINE } from '@shared/battle-monopoly/decision';
import type { Trade } from '@shared/battle-monopoly/table';
import { MIN_ATTACKERS } from '../../rules/battle/battle-options';
import { BARE_DEED, withDeeds } from '../../rules/property/deeds';
import type { Judge } from '../common/asking-price';
import { answerOffer, judgeInRuin } from '../common/haggling';
import type { Situation } from '../common/scoring';
import type { Hunch } from '../hunches/hunch';
import { forecastOf } from '../value/chances';
import { areAllies, fundsOf } from '../value/outlook';
import { unitCostIn } from '../value/projects';
import { TRADE_ERROR, isDeadlocked, isNoQuestion, regionCompleted, sideWith, verdictOn, type Deal } from './verdict';

/** In a swap of regions, what it would lose if the proposer built first and raided back a lot that he gave. */
function snareIn({ trade: { from, with: id, give, take }, after }: Deal): number {
  const base = regionCompleted(after, from, take.properties);
  const isArmed = base && fundsOf(after, from) >= MIN_ATTACKERS * unitCostIn(after, base);
  if (!isArmed || after.turn?.player !== from || !regionCompleted(after, id, give.properties)) return 0;
  const leadOn = (table: typeof after) => forecastOf({ table, stack: [] }).leadOf(sideWith(after, id));
  return leadOn(after) - leadOn(withDeeds(after, give.properties.slice(0, 1), BARE_DEED));
}

export function answering(situation: Situation, trade: Trade, dealOf: (trade: Trade) => Deal): Hunch[] {
  const { view, me, decision } = situation;
  const isTrusted = areAllies(view, me.id, trade.from) || isDeadlocked(view);
  // A price that it names to a person must stand, so it allows for the snare beforehand and no search goes back on it.
  const isPerson = decision.offer?.people?.includes(trade.from);
  const judge: Judge = (terms) => {
    const deal = dealOf(terms);
    const { profit, cause } = verdictOn(deal, me.id);
    const rest = profit - (isPerson && !isTrusted && !cause ? snareIn(deal) : 0);
    return { profit: rest, cause: rest < Math.min(0, profit) ? 'price' : cause };
  };
  const move = { ...answerOffer(situation, judge), worth: 0, error: TRADE_ERROR };
  if (move.option !== 'accept' || isPerson || isTrusted) return [move];
  const isSettled = judgeInRuin(situation) || isNoQuestion(dealOf(trade), me.id);
  const worth = -Math.min(judge(trade).profit, 2 * TRADE_ERROR) - 1;
  return isSettled ? [move] : [move, { option: DECLINE, worth, error: TRADE_ERROR }];
}
