// Meeting a debt at the least loss.
import { nameOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { reworded, spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import type { Advice } from '@shared/play';
import { propertyWorth } from '../../rules/ending/net-worth';
import { bankValue } from '../../rules/money/raising';
import { rebuffKey, swap, tradeable, whyNotTrade } from '../../rules/money/trade-terms';
import { rivalsOf } from '../../rules/players';
import { withDeeds } from '../../rules/property/deeds';
import { mayPropose } from '../common/deals';
import { offered } from '../common/scoring';
import { advising, bestOf, type Weighed } from './advice';
import { fundsOf } from './estate';
import type { Evaluator } from './evaluator';
import { proposing } from './offers';
import { afterPaying } from './what-if';

/** The least sale at the printed price that would stave off bankruptcy, to an ally if one can pay. */
function rescue(evaluator: Evaluator, shortfall: number, owedInAll: number): Advice | undefined {
  const { view, me, forecast } = evaluator;
  if (!mayPropose(evaluator)) return undefined;
  const free = tradeable(view, me.id);
  const parcels = free.map((_, last) => free.slice(0, last + 1));
  const isAlly = (id: typeof me.id) => Number(forecast.areAllies(me.id, id));
  const buyers = rivalsOf(view, me.id).sort((one, other) => isAlly(other.id) - isAlly(one.id) || other.cash - one.cash);
  const sale = buyers
    .flatMap(({ id }) => parcels.map((parcel) => swap(me.id, id, parcel, [], -propertyWorth(view, parcel))))
    .find(
      (trade) =>
        trade.take.cash - bankValue(view, me.id, trade.give) >= shortfall &&
        !view.rebuffs[rebuffKey(trade)] &&
        !whyNotTrade(view, trade, owedInAll),
    );
  return (
    sale &&
    proposing(sale, `Selling to ${nameOf(sale.with)} for ${dollars(sale.take.cash)} would save you from bankruptcy.`)
  );
}

/** Scores a sale by what it loses for each dollar that it raises. */
function weighSale({ view, me, riseOf }: Evaluator, option: MonopolyOption): Weighed {
  const { verb, space = 0, cash = 1 } = option;
  const unit = verb === 'sellCapital' ? 'capitals' : 'fighters';
  // The debt takes all its funds, so it cannot count on buying the unit back.
  const drained = afterPaying(view, me.id, fundsOf(view, me.id));
  const sold = withDeeds(drained, [space], { [unit]: deedIn(view, space)[unit] - 1 });
  return {
    worth: (riseOf(me.id, sold) - riseOf(me.id, drained)) / cash,
    reason: `Mortgages cannot cover it, and a unit at ${spaceName(view, space)} is what you will miss least.`,
  };
}

export function meetDebt(evaluator: Evaluator): Advice {
  const { view, me, decision } = evaluator;
  if (!decision.debt) throw new Error('There is no debt to meet.');
  const { amount, raisable, owedInAll } = decision.debt;
  const [[bankrupt], [raise]] = [offered(evaluator, 'bankrupt'), offered(evaluator, 'raiseCash')];
  if (bankrupt) {
    const reason = `Selling everything brings only ${dollars(raisable)} of the ${dollars(amount)} that you owe.`;
    return rescue(evaluator, amount - raisable, owedInAll) ?? advising(bankrupt, reason);
  }
  if (!raise) throw new Error('A debtor can always either pay or go bankrupt.');
  const [bowcaster] = offered(evaluator, 'sellBowcaster');
  if (bowcaster)
    return advising(
      bowcaster,
      reworded(evaluator.view, 'Only Chewie can use the Bowcaster, so it is the first thing to sell.'),
    );
  if (fundsOf(view, me.id) >= amount)
    return advising(
      raise,
      `Mortgages cover the ${dollars(amount - me.cash)} that you lack, and cost you no net worth.`,
    );
  return bestOf(evaluator, (option) => weighSale(evaluator, option), offered(evaluator, 'sellFighter', 'sellCapital'));
}
