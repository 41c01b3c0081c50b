// Buying from the bank, and the money to do it with.
import { BOARD, LOTS, SPACES, groupOf, spaceAt, type Region } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { DECLINE } from '@shared/battle-monopoly/decision';
import { priceOf } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import type { Table } from '@shared/battle-monopoly/table';
import { comingOdds, landingsARound } from '../../odds/landings';
import { MEAN_ROLL, rentCollected } from '../../odds/rents';
import { hasFalconDie } from '../../rules/movement/roll-changes';
import { whyNotForSale } from '../../rules/property/buying';
import { withDeeds } from '../../rules/property/deeds';
import { isInWholeRegion, owned, ownerOf, setOf } from '../../rules/property/holdings';
import { dockingTaxOn, landingCharge, priceFor, rentWith } from '../../rules/property/prices';
import { bidUpTo } from '../common/deals';
import { costOf, type Situation } from '../common/scoring';
import { isThreatened } from '../value/fleets';
import { FORESIGHT, areAllies, fundsOf, timeShare, trafficAt } from '../value/outlook';
import { cheapness, rentIfWhole } from '../value/projects';
import { SWING, optionsFor, type Hunch, type Step } from './hunch';

const DOCKING_TAX = BOARD.findIndex(({ kind }) => kind === 'dockingTax');
/** A round's worth of a fleet of the cheapest fighters, and of the Falcon's die. */
export const A_ROUND = { fleet: 90, falconDie: 35 };
/** The part of a region's worth that a lot carries, by the lots that would then be missing. */
const STAKES = [0.8, 0.25, 0.08];
/** The part of its price that a new deed may lose to a raid, once an enemy has a fleet. */
const RAID_RISK = 0.2;
/** Each dollar taken from the reserve costs this much more. */
const OVERDRAFT = 0.4;
const POCKET_MONEY = 40;
/** It takes this risk of having to sell units. */
const RISK = 0.12;

export function regionWorth(table: Table, id: CharacterId, region: Region): number {
  const aRound = rentIfWhole(table, id, region) + A_ROUND.fleet * cheapness(table, region);
  return aRound * FORESIGHT * timeShare(table) ** 1.5;
}

/** What owning it is worth beyond its printed price. */
export function premiumOn(table: Table, id: CharacterId, space: number): number {
  const [region, long] = [groupOf(space), FORESIGHT * timeShare(table)];
  if (!region) {
    const aRound = (board: Table) =>
      SWING * rentCollected(board, id, owned(board, id, setOf(space))) +
      A_ROUND.falconDie * Number(hasFalconDie(board, id)) -
      dockingTaxOn(board, id) * landingsARound(sideOf(id), DOCKING_TAX);
    return long * (aRound(withDeeds(table, [space], { owner: id })) - aRound(table));
  }
  const others = LOTS[region].filter((lot) => lot !== space).map((lot) => ownerOf(table, lot));
  const stake = STAKES[others.filter((owner) => !owner).length] ?? 0;
  const [ally, enemy] = [true, false].map((is) => others.find((owner) => owner && areAllies(table, id, owner) === is));
  const rent = SWING * long * rentWith(table, space, 0) * trafficAt(table, id, space);
  return rent + (ally && enemy ? (STAKES.at(-1) ?? 0) : stake) * regionWorth(table, enemy ?? id, region);
}

/** Its funds, less enough for all but the unlikeliest of the charges ahead. */
export function spareFunds({ view, me }: Situation): number {
  const moves = comingOdds(sideOf(me.id), me.space, 2);
  const charges: { chance: number; amount: number }[] = [];
  for (const space of SPACES) {
    const chance = (moves[0]?.[space] ?? 0) + (moves[1]?.[space] ?? 0);
    if (chance < 0.01 || spaceAt(space).kind === 'card') continue;
    const amount = landingCharge(view, me.id, space, MEAN_ROLL) - (space < me.space ? view.settings.salary : 0);
    if (amount > 0) charges.push({ chance, amount });
  }
  let risk = 0;
  const covered = charges.sort((one, other) => other.amount - one.amount).find(({ chance }) => (risk += chance) > RISK);
  return fundsOf(view, me.id) - POCKET_MONEY - (covered?.amount ?? 0);
}

/** What it would gain by buying this space at its own price. */
export function bargainAt({ view, me }: Situation, space: number, spare: number): number {
  const [price, printed] = [priceFor(view, me.id, space).amount, priceOf(view, space)];
  const exposure = isThreatened(view, me.id) ? RAID_RISK * printed : 0;
  // The deed can itself be mortgaged, so it uses up only the rest of its price.
  const overdraft = Math.max(0, price - mortgageValue(view, space) - Math.max(0, spare));
  return printed - price + premiumOn(view, me.id, space) - exposure - OVERDRAFT * overdraft;
}

/** The next mortgage towards having `needed` in cash, if mortgages outside `spared` can reach it. */
export function raising(situation: Situation, needed: number, spared: readonly number[], worth: number): Hunch[] {
  const { view, me } = situation;
  const mortgages = optionsFor(situation, 'mortgage').filter(({ space = 0 }) => !spared.includes(space));
  if (mortgages.reduce((total, { cash = 0 }) => total + cash, me.cash) < needed) return [];
  const harmOf = (space = 0) => Number(isInWholeRegion(view, me.id, space)) + trafficAt(view, me.id, space);
  const [first] = mortgages.sort((one, other) => harmOf(one.space) - harmOf(other.space));
  return first ? [{ option: first.id, worth }] : [];
}

/** The next step towards owning the space that it stands on. */
export const purchase: Step = (situation) => {
  const { view, me } = situation;
  const { space } = me;
  if (!['lot', 'starship', 'utility'].includes(spaceAt(space).kind) || ownerOf(view, space)) return [];
  if (whyNotForSale(view, space)) return [];
  const [[buy], worth] = [optionsFor(situation, 'buy'), bargainAt(situation, space, spareFunds(situation))];
  if (buy) return [{ option: buy.id, worth, error: 150 }];
  const price = priceFor(view, me.id, space).amount;
  return worth > 0 && price > me.cash ? raising(situation, price, [], worth) : [];
};

export const bidding: Step = (situation) => {
  const { view, me, decision } = situation;
  const { space = me.space } = decision;
  const worth = priceOf(view, space) + premiumOn(view, me.id, space);
  const funds = Math.max(0, spareFunds(situation)) + mortgageValue(view, space);
  const leader = decision.auction?.bids.findLast(({ amount }) => amount > 0)?.player;
  const sound = leader && areAllies(view, me.id, leader) ? undefined : bidUpTo(situation, Math.min(worth, funds));
  const aim = sound ? costOf(sound) : 0;
  // The search may take any of these, so none is above what the lot is worth.
  const open = decision.options.filter((option) => option.verb !== 'bid' || costOf(option) <= Math.max(aim, worth));
  return open.map((option) => ({
    option: option.id,
    worth: option.id === (sound?.id ?? DECLINE) ? 0 : -Math.abs(costOf(option) - aim) / 3 - 1,
  }));
};
