// What the cadet spends on: units, property from the bank, bills, repairs and lifting mortgages.
import type { BotMove } from '@engine/game';
import { sum } from '@engine/statistics';
import { DECLINE, type MonopolyOption } from '@shared/battle-monopoly/decision';
import { buildCost } from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS, mortgageValue } from '@shared/battle-monopoly/figures';
import { deedIn, type Table } from '@shared/battle-monopoly/table';
import { playersLeft, rivalsOf } from '../../rules/players';
import { whyNotForSale } from '../../rules/property/buying';
import { withDeeds } from '../../rules/property/deeds';
import { isInWholeRegion, owned, setOf } from '../../rules/property/holdings';
import { capitalRent, rentWith } from '../../rules/property/prices';
import { RESERVE_PREMIUM, bidUpTo, completes } from '../common/deals';
import { costOf, fighterGoal, offered, worthwhile, type Situation } from '../common/scoring';
import { worthOfGaining } from './estate';
import { MEAN_REPAIR, chargeAt, payingShare, spareCash, visitsLeft } from './planning';

/** Even where nobody pays rent, fighters make a fleet. */
const FLEET_SHARE = 0.2;
/** Mercs come after trades, which need cash in hand. */
const MERC_CUSHION = 250;

/** How many more fighters reach the lot's next good rent, and what they add to it. */
function nextStage(table: Table, lot: number, fighters: number): { units: number; rent: number } {
  const goal = fighterGoal(fighters);
  return { units: goal - fighters, rent: rentWith(table, lot, goal) - rentWith(table, lot, fighters) };
}

/** The unit that adds the most rent for its price. */
export function build(situation: Situation): MonopolyOption | undefined {
  const { view, me } = situation;
  if (offered(situation, 'buildFighter', 'buildCapital').length === 0) return undefined;
  const spare = spareCash(view, me);
  return worthwhile(situation, ['buildFighter', 'buildCapital'], (option) => {
    const { verb, space = me.space } = option;
    const { fighters, capitals } = deedIn(view, space);
    if (costOf(option) > spare || (verb === 'buildCapital' && capitals > 0)) return 0;
    const { units, rent } =
      verb === 'buildCapital'
        ? { units: 1, rent: capitalRent(view, space) - rentWith(view, space, BASE_FIGHTERS) }
        : nextStage(view, space, fighters);
    return (rent * Math.max(FLEET_SHARE, payingShare(view, me.id, space))) / (units * costOf(option));
  });
}

export function hire(situation: Situation): MonopolyOption | undefined {
  const { view, me } = situation;
  if (!view.settings.mercRent || offered(situation, 'hireMerc').length === 0) return undefined;
  const spare = spareCash(view, me) - MERC_CUSHION;
  const rivals = rivalsOf(view, me.id);
  return worthwhile(situation, ['hireMerc'], (option) => {
    const { space = me.space } = option;
    const { fighters, bills } = deedIn(view, space);
    const { units, rent } = nextStage(view, space, fighters);
    const cost = units * costOf(option);
    if (cost > spare || bills.length > 0) return 0;
    // Mercs stop a lot being traded, so they go where it means to stay, unless cash is idle.
    const lotsOf = ({ id }: typeof me) => owned(view, id, setOf(space)).length;
    const isContested = rivals.some((rival) => lotsOf(rival) >= lotsOf(me));
    if (isContested && fighters === 0 && spare < IDLE_CASH) return 0;

    const income = rent * payingShare(view, me.id, space) * rivals.length * visitsLeft(view);
    const premium = cost - units * buildCost(view, space);
    return income > premium ? income / cost : 0;
  });
}

/** A stray is a property outside its whole regions. This gives the cheapest, if together they can raise `needed`. */
function strayToMortgage(situation: Situation, lot: number, needed: number): MonopolyOption | undefined {
  const { view, me } = situation;
  const isStray = (space: number) => !setOf(lot).includes(space) && !isInWholeRegion(view, me.id, space);
  const strays = offered(situation, 'mortgage').filter(({ space = lot }) => isStray(space));
  if (sum(strays.map(({ cash = 0 }) => cash)) < needed) return undefined;
  return strays.sort((one, other) => costOf(other) - costOf(one))[0];
}

/** The next step towards owning the space that it stands on, if it wants it. */
export function purchase(situation: Situation): MonopolyOption | undefined {
  const { view, me, decision } = situation;
  const [affordable] = offered(situation, 'buy');
  const offer = affordable ?? decision.barred.find(({ verb }) => verb === 'buy');
  if (!offer) return undefined;
  const { space } = me;
  const price = costOf(offer);
  const gain = worthOfGaining(view, me.id, space) - price;
  if (gain < 0 || whyNotForSale(view, space)) return undefined;

  const decidesSet = playersLeft(view).some(({ id }) => completes(view, id, space));
  // The deed can itself be mortgaged, so it uses up only the rest of its price.
  const outlay = price - mortgageValue(view, space);
  if (affordable) {
    const overdraft = outlay - Math.max(0, spareCash(view, me));
    return decidesSet || gain >= RESERVE_PREMIUM * overdraft ? affordable : undefined;
  }
  return decidesSet || outlay < 0 ? strayToMortgage(situation, space, price - me.cash) : undefined;
}

/** Kept on top of the reserve, so that a lifted stray is not mortgaged again at the next rent. */
const LIFTING_CUSHION = 200;
/** A bill on a whole region also holds back what will be built there. */
const WHOLE_REGION_RENT = 500;
/** This much rent to come is too good to wait for spare cash. */
const URGENT_RENT = 500;
/** With this much to spare, cash has no better use. */
const IDLE_CASH = 1000;

/** The rent to come from these properties, once nothing is wrong with them. */
function rentToCome({ view, me }: Situation, spaces: number[]): number {
  const table = withDeeds(view, spaces, { bills: [], sabotage: null });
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

/** The deed can itself be mortgaged, so that much of a bid takes nothing from the reserve. */
export function bid(situation: Situation): BotMove {
  const { view, me, decision } = situation;
  const space = decision.space ?? me.space;
  const funds = Math.max(0, spareCash(view, me)) + mortgageValue(view, space);
  return { option: bidUpTo(situation, Math.min(funds, worthOfGaining(view, me.id, space)))?.id ?? DECLINE };
}
