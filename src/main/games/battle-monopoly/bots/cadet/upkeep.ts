// Getting property earning again: bills, repairs and mortgages.
import { sum } from '@engine/statistics';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { deedIn } from '@shared/battle-monopoly/table';
import { rivalsOf } from '../../rules/players';
import { changeDeed, scratchTable } from '../../rules/property/deeds';
import { isInWholeRegion, owned, setOf } from '../../rules/property/holdings';
import { MEAN_REPAIR, chargeAt } from '../common/charges';
import { costOf, worthwhile, type Situation } from '../common/scoring';
import { visitsLeft } from './outlook';
import { spareCash } from './reserve';

/** Kept on top of the reserve, so that a lifted stray is not mortgaged again at the next rent. */
const LIFTING_CUSHION = 200;
/** A bill on a whole region also holds back what will be built there. */
const WHOLE_REGION_RENT = 500;
/** This much rent to come is too good to wait for spare cash. */
const URGENT_RENT = 500;
/** With this much to spare, cash has no better use. */
export const IDLE_CASH = 1000;

/** The rent to come from these properties, once nothing is wrong with them. */
function rentToCome({ view, me }: Situation, spaces: number[]): number {
  const table = scratchTable(view);
  for (const space of spaces) changeDeed(table, space, { bills: [], sabotage: null });
  const rents = rivalsOf(view, me.id).flatMap(({ id }) => spaces.map((space) => chargeAt(table, id, space)));
  return sum(rents) * visitsLeft(view);
}

export function mend(situation: Situation): MonopolyOption | undefined {
  const { view, me } = situation;
  return worthwhile(situation, ['payBill', 'repair'], (option) => {
    const { verb, space = me.space } = option;
    const cost = verb === 'repair' ? MEAN_REPAIR : costOf(option);
    const stopped =
      verb === 'repair'
        ? [space]
        : owned(view, me.id, setOf(space)).filter((lot) => deedIn(view, lot).bills.length > 0);
    const rent = rentToCome(situation, stopped);
    const spare = spareCash(view, me);
    if (option.warning || (cost > spare && rent < URGENT_RENT)) return 0;
    const isWorthBuilding = verb === 'payBill' && (isInWholeRegion(view, me.id, space) || spare > IDLE_CASH);
    return rent + (isWorthBuilding ? WHOLE_REGION_RENT * visitsLeft(view) : 0) - cost;
  });
}

/** A mortgage on a whole region bars building there, so those come first. */
export const liftOnSet = (situation: Situation): MonopolyOption | undefined =>
  worthwhile(situation, ['lift'], (option) =>
    isInWholeRegion(situation.view, situation.me.id, option.space ?? 0)
      ? spareCash(situation.view, situation.me) - costOf(option)
      : 0,
  );

export const liftOnStray = (situation: Situation): MonopolyOption | undefined =>
  worthwhile(situation, ['lift'], (option) =>
    visitsLeft(situation.view) > 0 ? spareCash(situation.view, situation.me) - LIFTING_CUSHION - costOf(option) : 0,
  );
