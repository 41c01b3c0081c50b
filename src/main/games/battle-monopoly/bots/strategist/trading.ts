// Judging a trade, as either party.
import { sum } from '@engine/statistics';
import { groupOf } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Table, Trade } from '@shared/battle-monopoly/table';
import type { Advice } from '@shared/play';
import { netWorth } from '../../rules/ending/net-worth';
import { currentTurn } from '../../rules/players';
import { owned, ownsAll, ownsAny, regionInWords, setOf } from '../../rules/property/holdings';
import type { Judgement } from '../common/asking-price';
import { RESERVE_PREMIUM, cardsWorth, completes, isClearBargain, partyIn } from '../common/deals';
import { answerOffer, judgeInRuin } from '../common/haggling';
import { about } from './advice';
import { fundsOf } from './estate';
import { evaluatorFor, type Evaluator } from './evaluator';
import { reserveOf } from './funds';
import { hasFleet } from './income-forecast';
import { afterTrade } from './what-if';

/** The profit that it asks of an opponent: a sum, and parts of the printed prices and of the net worth given up. */
const MARGIN = { flat: 15, ofPrices: 0.15, ofWorthLost: 0.3 };
/** A seller with a fleet can raid what he has sold, which takes this part off its price. */
const RAID_RISK = 0.6;
/** With more rounds left than this, a limit hardly changes what things are worth. */
const NEAR_END = 25;

const pricesOf = (table: Table, spaces: number[]) => sum(spaces.map((space) => priceOf(table, space)));

/** The region, if any, that these lots complete for this player. */
export const regionCompleted = (after: Table, id: CharacterId, lots: number[]) =>
  lots.filter((lot) => ownsAll(after, id, setOf(lot))).flatMap((lot) => groupOf(lot) ?? [])[0];

const enrichmentBy = ({ view, me }: Evaluator, trade: Trade, after: Table) =>
  netWorth(after, me.id) - netWorth(view, me.id) + cardsWorth(view, trade, me.id);

/**
 * How much more cash it could pay before the deal would look plainly unfair to a person, whatever its forecasts say.
 * Unless it completes a region, it pays at most twice what things are worth, and asks twice for completing an opponent's.
 */
export function cashHeadroom(evaluator: Evaluator, trade: Trade): number {
  const { view, me, forecast } = evaluator;
  const { other, gives, gets } = partyIn(trade, me.id);
  const after = afterTrade(view, trade);
  if (regionCompleted(after, me.id, gets.properties)) return Infinity;
  const keys = forecast.areAllies(me.id, other) ? [] : gives.properties.filter((lot) => completes(after, other, lot));
  return (
    enrichmentBy(evaluator, trade, after) + (keys.length > 0 ? -pricesOf(view, keys) : pricesOf(view, gets.properties))
  );
}

export interface Verdict extends Judgement {
  /** The cause, as advice. */
  objection?: string;
}

function asOpponent(evaluator: Evaluator, trade: Trade, after: Table, cards: number): Verdict {
  const { view, me } = evaluator;
  const { other, gives, gets } = partyIn(trade, me.id);
  const enrichment = netWorth(after, me.id) - netWorth(view, me.id);
  const margin =
    MARGIN.flat +
    MARGIN.ofPrices * pricesOf(view, [...gives.properties, ...gets.properties]) +
    (hasFleet(view, other) ? RAID_RISK * pricesOf(view, gets.properties) : 0) +
    MARGIN.ofWorthLost * Math.max(0, -enrichment);
  const gain = evaluator.gainFrom(after) + cards;
  const profit = gain - margin;
  // It pays no premium for strays, or rivals would buy lots just to resell them.
  const areStrays =
    gets.properties.length > 0 && gets.properties.every((space) => owned(after, me.id, setOf(space)).length === 1);
  if (profit >= 0 && areStrays && enrichment + cards < margin)
    return {
      profit,
      cause: 'stray',
      objection: 'It adds to nothing that you own, so it would have to be a bargain, and it is not.',
    };
  const region = regionCompleted(after, other, gives.properties);
  if (profit >= 0 && (!region || cashHeadroom(evaluator, trade) >= 0)) return { profit };
  if (region)
    return {
      profit,
      cause: 'region',
      objection: `It would give ${nameOf(other)} all of ${regionInWords(view, region)} too cheaply.`,
    };
  if (gain > -1)
    return {
      profit,
      cause: 'price',
      objection: `It gains you too little for the risk of dealing with ${nameOf(other)}.`,
    };
  return {
    profit,
    cause: 'price',
    objection: `All told, it would set you back ${about(-gain)} against ${nameOf(other)}.`,
  };
}

/** It helps an ally at a fair price, but gives nothing away: the ally may be playing to win alone. */
function asAlly(evaluator: Evaluator, trade: Trade, after: Table, cards: number): Verdict {
  const { view, me } = evaluator;
  const { other, gives } = partyIn(trade, me.id);
  const profit = evaluator.gainFrom(after) + cards;
  const shortfall = -enrichmentBy(evaluator, trade, after);
  if (evaluator.riseOf(me.id, after) + cards < 0) {
    const isUncalledFor = (space: number) => ownsAll(view, me.id, setOf(space)) || !ownsAny(view, other, setOf(space));
    if (shortfall > 0)
      return {
        profit,
        cause: 'price',
        objection: `Even an ally should pay fairly, and this is ${about(shortfall)} short.`,
      };
    if (gives.properties.some(isUncalledFor))
      return {
        profit,
        cause: 'betterKept',
        objection: `You can do more with that property than ${nameOf(other)} can.`,
      };
  }
  const isRescue =
    trade.from === other &&
    currentTurn(view).pleas[other] !== undefined &&
    shortfall <= 0 &&
    gives.properties.length === 0;
  return profit > 0 || isRescue
    ? { profit }
    : { profit, cause: 'side', objection: 'Your side would be no better off for it.' };
}

export function verdictOn(evaluator: Evaluator, trade: Trade): Verdict {
  const { view, me, forecast } = evaluator;
  const { other } = partyIn(trade, me.id);
  const after = afterTrade(view, trade);
  const cards = cardsWorth(view, trade, me.id);
  const verdict = (forecast.areAllies(me.id, other) ? asAlly : asOpponent)(evaluator, trade, after, cards);
  if (verdict.objection) return verdict;
  if (cashHeadroom(evaluator, trade) < 0)
    return {
      ...verdict,
      cause: 'price',
      objection: 'You would give up too much net worth, and complete no region by it.',
    };
  const funds = fundsOf(after, me.id);
  const overdraft = Math.min(fundsOf(view, me.id), reserveOf(evaluator)) - funds;
  if (overdraft <= 0 || (trade.with === me.id && verdict.profit >= RESERVE_PREMIUM * overdraft)) return verdict;
  return {
    ...verdict,
    cause: 'cash',
    objection: `Even with mortgages, it would leave you only ${dollars(funds)} for the rents ahead.`,
  };
}

/** A round limit can be lifted again, so a trade with a near end in view must also be sound without one. */
export function finalVerdict(evaluator: Evaluator, trade: Trade): Verdict {
  const { view, forecast } = evaluator;
  const verdict = verdictOn(evaluator, trade);
  if (verdict.objection || forecast.roundsLeft > NEAR_END) return verdict;
  const endless = { ...view, settings: { ...view.settings, roundLimit: null } };
  const { objection } = verdictOn(evaluatorFor({ ...evaluator, view: endless }, forecast.style), trade);
  return objection
    ? {
        ...verdict,
        cause: 'nearEnd',
        objection: 'It looks fair only because the end is near, and a round limit can be moved.',
      }
    : verdict;
}

function whyTrade(evaluator: Evaluator, trade: Trade): string {
  const { view, me, forecast } = evaluator;
  const { other, gives, gets } = partyIn(trade, me.id);
  const after = afterTrade(view, trade);
  const mine = regionCompleted(after, me.id, gets.properties);
  const theirs = regionCompleted(after, other, gives.properties);
  if (mine) return `This trade completes ${regionInWords(view, mine)} for you, which is worth more than you give.`;
  if (!forecast.areAllies(me.id, other)) {
    const gain = evaluator.gainFrom(after) + cardsWorth(view, trade, me.id);
    return `All told, this trade gains you ${about(gain)} on ${nameOf(other)}.`;
  }
  if (enrichmentBy(evaluator, trade, after) < 0)
    return 'What you get should earn you more than the premium that you pay.';
  if (theirs)
    return `This trade completes ${regionInWords(view, theirs)} for your ally ${nameOf(other)}, at a fair price.`;
  if (trade.from === other && currentTurn(view).pleas[other])
    return `The price is fair, and it helps your ally ${nameOf(other)} out of debt.`;
  return `The price is fair, and your side does better with its holdings shared out this way.`;
}

export function answerTrade(evaluator: Evaluator): Advice {
  const { view, me, decision } = evaluator;
  const { trade } = decision;
  if (!trade) throw new Error('There is no trade to answer.');
  const move = answerOffer(evaluator, (terms) => {
    const verdict = finalVerdict(evaluator, terms);
    return verdict.cause && isClearBargain(view, terms, me.id) ? { profit: verdict.profit } : verdict;
  });
  const isAccepted = move.option === 'accept';
  if (judgeInRuin(evaluator))
    return { ...move, reason: `It ${isAccepted ? 'would' : 'would not'} save you from bankruptcy.` };
  const { objection } = finalVerdict(evaluator, trade);
  if (!objection) return { ...move, reason: whyTrade(evaluator, trade) };
  return { ...move, reason: isAccepted ? 'What you get is plainly worth more than it costs you.' : objection };
}
