// Each player's rents, best deal and costliest rent.
import type { ChanceAt } from '@engine/reviewing';
import { sum } from '@engine/statistics';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { accountName, dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type Table } from '@shared/battle-monopoly/table';
import type { SeatId } from '@shared/play';
import type { Highlight } from '@shared/review';
import { percent } from '@shared/words';
import { netWorth } from '../rules/ending/net-worth';
import { partiesTo } from '../rules/money/trade-terms';
import { goodsInWords } from '../rules/money/trades';
import { ledgerOf, type Ledger, type Payment, type Steps } from './ledger';

/** A trade that adds less chance than this gives way to a purchase. */
const NOTICEABLE = 0.01;

const highest = <T>(items: T[], valueOf: (item: T) => number): T | undefined =>
  items.toSorted((a, b) => valueOf(b) - valueOf(a))[0];

const paidIn = (rents: Payment[]) => sum(rents.map(({ amount, isRuinous }) => (isRuinous ? 0 : amount)));

/** The trade that added most to the player's chance, or else the purchase whose rents most exceeded its price. */
function bestDeal(table: Table, { trades, purchases, rents }: Ledger, id: CharacterId, chanceAt: ChanceAt) {
  const own = trades.flatMap(({ trade, step, round }) =>
    partiesTo(trade)
      .filter((party) => party.id === id)
      .map((party) => ({ ...party, step, round, before: chanceAt(step - 1, id), after: chanceAt(step, id) })),
  );
  const bought = purchases
    .filter(({ from }) => from === id)
    .map((deal) => ({ ...deal, earned: paidIn(rents.filter(({ to, space }) => to === id && space === deal.space)) }));
  const trade = highest(own, ({ before, after }) => after - before);
  const purchase = highest(bought, ({ earned, amount }) => earned - amount);
  const gain = trade ? trade.after - trade.before : 0;

  if (trade && (gain >= NOTICEABLE || !purchase)) {
    const { step, round, other, gives, gets, before, after } = trade;
    const terms = `${goodsInWords(table, gets)} from ${nameOf(other)} for ${goodsInWords(table, gives)}`;
    const effect = gain >= NOTICEABLE ? `, and went from a chance of ${percent(before)} to ${percent(after)}` : '';
    return { step, text: `In round ${round} ${nameOf(id)} got ${terms}${effect}.` };
  }
  if (!purchase) return undefined;
  const { step, round, space, amount, earned } = purchase;
  const income = earned > 0 ? `, and it earned ${dollars(earned)} in rent` : '';
  return {
    step,
    text: `In round ${round} ${nameOf(id)} bought ${spaceName(table, space)} for ${dollars(amount)}${income}.`,
  };
}

function costliestRent(table: Table, paid: Payment[]) {
  const rent = highest(paid, ({ amount }) => amount);
  if (!rent) return undefined;
  const { step, round, from, to, amount, space, isRuinous } = rent;
  const terms = `${accountName(to)} ${dollars(amount)} at ${spaceName(table, space)}`;
  const deed = isRuinous ? `owed ${terms}, and went bankrupt` : `paid ${terms}`;
  return { step, text: `In round ${round} ${accountName(from)} ${deed}.` };
}

/** Each player is a contender, and so is summed up alone. */
export function debrief(steps: Steps, chanceAt: ChanceAt) {
  const table = steps.at(-1)?.state().context.table;
  if (!table) throw new Error('The game has no steps.');
  const ledger = ledgerOf(steps);

  return ([seat = '']: SeatId[]) => {
    const { id } = playerIn(table, seat);
    const [paid, collected] = [
      ledger.rents.filter(({ from }) => from === id),
      ledger.rents.filter(({ to }) => to === id),
    ];
    const [deal, rent] = [bestDeal(table, ledger, id, chanceAt), costliestRent(table, paid)];
    const highlights: Highlight[] = [];
    if (deal) highlights.push({ kind: 'bestDeal', label: 'Best deal', ...deal });
    if (rent) highlights.push({ kind: 'costliestRent', label: 'Costliest rent', ...rent });
    const money = (key: string, label: string, value: number) => ({ id: key, label, value, isMoney: true as const });
    const figures = [
      money('netWorth', 'Net worth', netWorth(table, id)),
      money('rentCollected', 'Rent collected', paidIn(collected)),
      money('rentPaid', 'Rent paid', paidIn(paid)),
    ];
    return { figures, highlights, pilots: [] };
  };
}
