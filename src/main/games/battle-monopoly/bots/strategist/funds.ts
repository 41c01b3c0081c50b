// The money that it keeps back for the rents ahead, and how it raises more.
import { SPACES } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Advice } from '@shared/play';
import { isInWholeRegion } from '../../rules/property/holdings';
import { chargeAt } from '../common/charges';
import { offered } from '../common/scoring';
import { advising } from './advice';
import { fundsOf } from './estate';
import type { Evaluator } from './evaluator';
import { comingOdds } from '../../odds/landings';

/** For cards, fines and bail. */
const POCKET_MONEY = { borrower: 40, saver: 300 };
/** Units sell for half, and earn about this part of their price a round. So it takes this risk of having to sell. */
const RISK = 0.12;

/** Enough for all but the unlikeliest of the charges ahead. */
export function reserveOf({ view, me, forecast }: Evaluator): number {
  const moves = comingOdds(sideOf(me.id), me.space, forecast.style.looksAhead ? 2 : 1);
  const charges = SPACES.flatMap((space) => {
    const chance = moves.reduce((total, odds) => total + (odds[space] ?? 0), 0);
    const salary = space < me.space ? view.settings.salary : 0;
    return chance > 0 ? [{ chance, amount: chargeAt(view, me.id, space) - salary }] : [];
  }).sort((one, other) => other.amount - one.amount);
  let risk = 0;
  const covered = charges.find(({ chance }) => (risk += chance) > RISK);
  return POCKET_MONEY[forecast.style.borrows ? 'borrower' : 'saver'] + Math.max(0, covered?.amount ?? 0);
}

export const spareFunds = (evaluator: Evaluator): number =>
  fundsOf(evaluator.view, evaluator.me.id) - reserveOf(evaluator);

/** The next mortgage towards having `needed` in cash, if mortgages outside `spared` can reach it. `purpose` follows "to". */
export function raising(
  evaluator: Evaluator,
  needed: number,
  spared: readonly number[],
  purpose: string,
  mayBorrow = evaluator.forecast.style.borrows,
): Advice | undefined {
  const { view, me, forecast } = evaluator;
  if (!mayBorrow) return undefined;
  const mortgages = offered(evaluator, 'mortgage').filter(({ space = 0 }) => !spared.includes(space));
  if (mortgages.reduce((total, { cash = 0 }) => total + cash, me.cash) < needed) return undefined;
  const harmOf = (space: number) => Number(isInWholeRegion(view, me.id, space)) + (forecast.traffic(me.id)[space] ?? 0);
  const [first] = mortgages.sort((one, other) => harmOf(one.space ?? 0) - harmOf(other.space ?? 0));
  return (
    first &&
    advising(first, `Mortgaging ${spaceName(view, first.space ?? 0)} raises ${dollars(first.cash ?? 0)} to ${purpose}.`)
  );
}
