// Judging a trade, as either party: the rules carry it out on a copy of the game, and the forecast says who gains.
import { memoised } from '@engine/memory';
import { sum } from '@engine/statistics';
import { PROPERTIES, groupOf, type Region } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import type { Table, Trade } from '@shared/battle-monopoly/table';
import { netWorth } from '../../rules/ending/net-worth';
import { settle } from '../../rules/interrupts';
import { partiesTo, thingsIn } from '../../rules/money/trade-terms';
import { makeTrade } from '../../rules/money/trades';
import { currentTurn } from '../../rules/players';
import { hasUnitsOn, owned, ownsAll, ownsAny, setOf } from '../../rules/property/holdings';
import type { Play } from '../../rules/state';
import { workingCopy } from '../../rules/working-copy';
import type { Judgement } from '../common/asking-price';
import { cardsWorth, isClearBargain, partyIn } from '../common/deals';
import { forecastOf } from '../value/chances';
import { hasFleet } from '../value/fleets';
import { areAllies, fundsOf, roundsLeft, timeShare } from '../value/outlook';

/** The forecast of a trade is often this far out, so the search also tries deals that seem to lose up to twice that. */
export const TRADE_ERROR = 400;
/** The profit that it asks of an opponent: a sum, and parts of the printed prices and of the net worth given up. */
const MARGIN = { flat: 15, ofPrices: 0.15, ofWorthLost: 0.3 };
/** A seller with a fleet can raid what he has sold, which takes this part off its price. */
const RAID_RISK = 0.4;
/** With more rounds left than this, a limit hardly changes what things are worth. */
const NEAR_END = 25;
/** It keeps this much in funds, unless a deal gains twice as much as it takes of them. */
const RESERVE = 200;
/** What it adds for a region that a trade between allies unites. */
const UNITING = 250;
/** If nobody has built by this round, a swap of regions is worth this much more, or the game might never end. */
const DEADLOCK = { round: 40, worth: 600 };

export const isDeadlocked = (table: Table): boolean =>
  table.round >= DEADLOCK.round && roundsLeft(table) > NEAR_END && !hasUnitsOn(table, PROPERTIES);

const pricesOf = (table: Table, spaces: number[]) => sum(spaces.map((space) => priceOf(table, space)));

/** The region, if any, that these lots complete for this player. */
export const regionCompleted = (after: Table, id: CharacterId, lots: number[]): Region | undefined =>
  lots.filter((lot) => ownsAll(after, id, setOf(lot))).flatMap((lot) => groupOf(lot) ?? [])[0];

export const sideWith = (table: Table, id: CharacterId): CharacterId[] =>
  table.players.map((player) => player.id).filter((other) => areAllies(table, id, other));

/** A trade as it would turn out. */
export interface Deal {
  trade: Trade;
  before: Table;
  after: Table;
  /** What it adds to the lead of these seats, and the same if the game had no round limit. */
  gainFor(seats: CharacterId[], isEndless?: boolean): number;
}

function forecastsOf(table: Table) {
  const endless = () => ({ ...table, isTimeUp: false, settings: { ...table.settings, roundLimit: null } });
  return memoised((isEndless: boolean) => forecastOf({ table: isEndless ? endless() : table, stack: [] }));
}

export function dealsIn(seen: Play): (trade: Trade) => Deal {
  const now = forecastsOf(seen.table);
  return (trade) => {
    const play = workingCopy({ ...seen, stack: [] });
    makeTrade(play, { type: 'makeTrade', trade });
    settle(play);
    const then = forecastsOf(play.table);
    const gainFor = (seats: CharacterId[], isEndless = false) => {
      const [old, next] = [now(isEndless), then(isEndless)];
      return (next.leadOf(seats) * old.spread) / next.spread - old.leadOf(seats);
    };
    return { trade, before: seen.table, after: play.table, gainFor };
  };
}

const enrichmentOf = ({ trade, before, after }: Deal, id: CharacterId) =>
  netWorth(after, id) - netWorth(before, id) + cardsWorth(before, trade, id);

/** What an opponent gains by it, beyond the margin that he asks. */
export function profitFrom(deal: Deal, id: CharacterId, isEndless = false): number {
  const { trade, before, after } = deal;
  const { other, gives, gets } = partyIn(trade, id);
  const isThaw =
    isDeadlocked(before) &&
    regionCompleted(after, id, gets.properties) &&
    regionCompleted(after, other, gives.properties);
  const margin =
    MARGIN.flat +
    MARGIN.ofPrices * pricesOf(before, [...gives.properties, ...gets.properties]) +
    (hasFleet(before, other) ? RAID_RISK * pricesOf(before, gets.properties) : 0) +
    MARGIN.ofWorthLost * Math.max(0, netWorth(before, id) - netWorth(after, id));
  return deal.gainFor(sideWith(before, id), isEndless) - margin + (isThaw ? DEADLOCK.worth : 0);
}

/**
 * Whatever the forecast says, no deal may look plainly unfair to a person. Unless it completes a region, it pays at most
 * twice what things are worth and no premium for strays, and it asks twice the price for completing an opponent's.
 */
function unfairness(deal: Deal, id: CharacterId): Judgement['cause'] {
  const { trade, before, after } = deal;
  const { other, gives, gets } = partyIn(trade, id);
  if (regionCompleted(after, id, gets.properties)) return undefined;
  const enrichment = enrichmentOf(deal, id);
  const keys = gives.properties.filter((lot) => regionCompleted(after, other, [lot]));
  if (keys.length > 0 && !areAllies(before, id, other))
    return enrichment < pricesOf(before, keys) ? 'region' : undefined;
  const areStrays = gets.properties.every((space) => owned(after, id, setOf(space)).length === 1);
  return enrichment < (areStrays ? 0 : -pricesOf(before, gets.properties)) ? 'price' : undefined;
}

/** The forecast already counts on allies uniting their regions, so by that alone they might never get round to it. */
export function gainWithAlly(deal: Deal): number {
  const { trade, before, after } = deal;
  const unites = partiesTo(trade).some(({ id, gets }) => regionCompleted(after, id, gets.properties));
  return deal.gainFor(sideWith(before, trade.from)) + (unites ? UNITING * timeShare(before) : 0);
}

/** It helps an ally at a fair price, but gives nothing away: the ally may be playing to win alone. */
function asAlly(deal: Deal, id: CharacterId): Judgement {
  const { trade, before, after } = deal;
  const { other, gives, gets } = partyIn(trade, id);
  const [profit, enrichment] = [gainWithAlly(deal), enrichmentOf(deal, id)];
  const isUncalledFor = (space: number) => ownsAll(before, id, setOf(space)) || !ownsAny(before, other, setOf(space));
  const mayPayMore = gives.properties.length === 0 && regionCompleted(after, id, gets.properties);
  if (enrichment < 0 && !mayPayMore) return { profit, cause: 'price' };
  if (gives.properties.some(isUncalledFor) && enrichment < pricesOf(before, gives.properties))
    return { profit, cause: 'betterKept' };
  const isRescue =
    trade.from === other && currentTurn(before).pleas[other] !== undefined && gives.properties.length === 0;
  return profit > 0 || isRescue ? { profit } : { profit, cause: 'side' };
}

/** A clear bargain, or the lots that complete its region at their printed price. */
export function isNoQuestion({ trade, before, after }: Deal, id: CharacterId): boolean {
  const { gives, gets } = partyIn(trade, id);
  const isAtCost = !thingsIn(gives) && netWorth(after, id) >= netWorth(before, id);
  return isClearBargain(before, trade, id) || (isAtCost && regionCompleted(after, id, gets.properties) !== undefined);
}

export function verdictOn(deal: Deal, id: CharacterId): Judgement {
  const { trade, before, after } = deal;
  const isAlly = areAllies(before, id, partyIn(trade, id).other);
  const { profit, cause } = isAlly ? asAlly(deal, id) : { profit: profitFrom(deal, id), cause: undefined };
  if (isNoQuestion(deal, id)) return { profit };
  const objection = cause ?? (profit < 0 && !isAlly ? 'price' : unfairness(deal, id));
  if (objection) return { profit, cause: objection };
  const overdraft = Math.min(fundsOf(before, id), RESERVE) - fundsOf(after, id);
  if (overdraft > 0 && profit < 2 * overdraft) return { profit, cause: 'cash' };
  // A round limit can be lifted again, so a trade with a near end in view must also be sound without one.
  const isUnsound = !isAlly && roundsLeft(before) <= NEAR_END && profitFrom(deal, id, true) < 0;
  return isUnsound ? { profit, cause: 'nearEnd' } : { profit };
}
