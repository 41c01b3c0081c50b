// The least that it would take for what it was asked: other cash if that will do, and otherwise other things too.
import type { Debtor, TradeObjection } from '@shared/battle-monopoly/bargaining';
import { playerIn, type Goods, type Table, type Trade } from '@shared/battle-monopoly/table';
import { transferableCards } from '../../rules/drawing/belongings';
import { propertyWorth } from '../../rules/ending/net-worth';
import { thingsIn, tradeable, whyIllegal } from '../../rules/money/trade-terms';
import { interestDue } from '../../rules/property/mortgages';
import { roundedUp } from './deals';
import { itemsWorth } from './items';

export interface Judgement {
  /** What it gains, beyond any margin that it asks. */
  profit: number;
  /** Why it will not trade on these terms. */
  cause?: TradeObjection;
}
export type Judge = (trade: Trade) => Judgement;

/** How many of the most promising parcels it goes on changing. */
const BEAM = 6;

const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

/** The proposer pays `cash`, or is paid if it is negative. */
export const withCash = (trade: Trade, cash: number): Trade => ({
  ...trade,
  give: { ...trade.give, cash: Math.max(0, cash) },
  take: { ...trade.take, cash: Math.max(0, -cash) },
});

/** By halving: the sum nearest to `bad` that passes. `good` is known to. */
function nearest(good: number, bad: number, passes: (cash: number) => boolean): number {
  while (Math.abs(good - bad) > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** A legal offer of the proposer's that `judge` accepts, for the same things as `refused` asked. */
export function askingPrice(table: Table, refused: Trade, judge: Judge, debtor?: Debtor): Trade | null {
  const [asker, seller] = [playerIn(table, refused.from), playerIn(table, refused.with)];
  const isLegal = (trade: Trade) => !whyIllegal(table, trade, debtor);

  /** These goods with as much cash as the rules let the proposer pay. Only a debtor's is held below what he has. */
  function bestOffer(give: Goods) {
    const at = (cash: number) => withCash({ ...refused, give }, cash);
    const least = interestDue(table, give.properties) - seller.cash;
    const all = asker.cash - interestDue(table, refused.take.properties);
    const most = isLegal(at(all)) || !isLegal(at(least)) ? all : nearest(least, all, (cash) => isLegal(at(cash)));
    const { profit, cause } = judge(at(most));
    return { give, at, least, most, profit, willDo: !cause && isLegal(at(most)) };
  }

  function cheapest({ at, least, most }: ReturnType<typeof bestOffer>): Trade {
    const willDo = (cash: number) => isLegal(at(cash)) && !judge(at(cash)).cause;
    const exact = nearest(most, least - 1, willDo);
    return at(willDo(roundedUp(exact)) ? roundedUp(exact) : exact);
  }

  const cost = ({ give, take }: Trade) =>
    give.cash - take.cash + propertyWorth(table, give.properties) + itemsWorth(table, asker, give.cards);
  const changesTo = (give: Goods): Goods[] => [
    ...tradeable(table, asker.id).map((space) => ({ ...give, properties: toggled(give.properties, space) })),
    ...transferableCards(asker).map((card) => ({ ...give, cards: toggled(give.cards, card) })),
  ];

  // Each pass adds or takes out one more thing, so the answer stays as near to the refused offer as it can.
  const tried = new Set<string>();
  let parcels = [refused.give];
  for (let changes = 0, most = changesTo(refused.give).length; changes <= most; changes++) {
    const offers = parcels.filter((give) => !tried.has(thingsIn(give)) && tried.add(thingsIn(give))).map(bestOffer);
    const [best] = offers
      .filter(({ willDo }) => willDo)
      .map(cheapest)
      .sort((one, other) => cost(one) - cost(other));
    if (best) return best;
    const promising = offers.sort((one, other) => other.profit - one.profit).slice(0, BEAM);
    parcels = promising.flatMap(({ give }) => changesTo(give));
  }
  return null;
}
