// Building and weighing trades and bids, for every level.
import type { BotMove } from '@engine/game';
import { sum } from '@engine/statistics';
import { LOTS, REGIONS, STARSHIPS, groupOf } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { PROPOSE_TRADE, type MonopolyOption } from '@shared/battle-monopoly/decision';
import { priceOf } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { billedOn, deedIn, playerIn, type Table, type Trade } from '@shared/battle-monopoly/table';
import { isSaleable } from '../../rules/drawing/belongings';
import { bankValue } from '../../rules/money/raising';
import { partiesTo, thingsIn, type Party } from '../../rules/money/trade-terms';
import { currentTurn } from '../../rules/players';
import { isGarrisoned, owned, ownerOf, setOf } from '../../rules/property/holdings';
import { interestDue, mortgagedAmong } from '../../rules/property/mortgages';
import { itemsWorth } from './items';
import { costOf, offered, type Situation } from './scoring';

/** A bot buys cards at this part of what it sells them for. */
const CARD_DISCOUNT = 0.5;
const ROUND_SUM = 10;
/** Things that the bank does not buy count at this part of their worth, in judging a clear bargain. */
const GIVEAWAY = 0.25;
/** A deal that eats into the cash reserve must gain this much for each dollar of it. */
export const RESERVE_PREMIUM = 2;

export const roundedUp = (amount: number): number => Math.ceil(amount / ROUND_SUM) * ROUND_SUM;
export const roundedDown = (amount: number): number => Math.floor(amount / ROUND_SUM) * ROUND_SUM;

export const proposalOf = ({ with: partner, give, take }: Trade): BotMove => ({
  option: PROPOSE_TRADE,
  payload: { with: partner, give, take },
});

/** A bot makes one offer a turn, and one more as a debtor. */
export const mayPropose = ({ view, me, decision }: Situation): boolean =>
  decision.forms.some(({ id }) => id === PROPOSE_TRADE) &&
  !currentTurn(view)[decision.debt ? 'pleas' : 'proposals'][me.id];

export const isTeammate = (table: Table, id: CharacterId, other: CharacterId): boolean =>
  table.settings.sideVictory && sideOf(id) === sideOf(other);

export function partyIn(trade: Trade, id: CharacterId): Party {
  const [proposer, partner] = partiesTo(trade);
  return id === proposer.id ? proposer : partner;
}

/** What this party gains by the cards that change hands. */
export function cardsWorth(table: Table, trade: Trade, id: CharacterId): number {
  const { gives, gets } = partyIn(trade, id);
  return CARD_DISCOUNT * itemsWorth(table, { id }, gets.cards) - itemsWorth(table, { id }, gives.cards);
}

/** An offer that no reserve, margin or forecast should refuse: it asks only cash, and far less than the goods are worth. */
export function isClearBargain(table: Table, trade: Trade, id: CharacterId): boolean {
  const { gives, gets } = partyIn(trade, id);
  if (thingsIn(gives)) return false;
  const { properties, cards } = gets;
  // Cards add nothing to net worth, which is all that counts in the last round.
  const usable = cards.filter((card) => !isSaleable({ id }, card));
  const items = table.round === table.settings.roundLimit ? 0 : itemsWorth(table, { id }, usable);
  const equity = sum(mortgagedAmong(table, properties).map((space) => mortgageValue(table, space)));
  const dockingTax = properties.filter((space) => STARSHIPS.includes(space)).length * table.settings.dockingTax;
  const dues = interestDue(table, properties) + sum(properties.map((space) => billedOn(deedIn(table, space))));
  return gives.cash + dues <= bankValue(table, id, gets) + GIVEAWAY * (items + equity - dockingTax);
}

/** Whether this player would hold the lot's whole region with it. */
export const completes = (table: Table, id: CharacterId, lot: number): boolean =>
  groupOf(lot) !== null && setOf(lot).every((other) => other === lot || ownerOf(table, other) === id);

/** For each region that both are in, the holder's lots there, unless he has more of it than the collector. */
export function wantedLots(table: Table, collector: CharacterId, holder: CharacterId): number[][] {
  return REGIONS.flatMap((region) => {
    const lots = owned(table, holder, LOTS[region]);
    const isWanted = lots.length > 0 && lots.length <= owned(table, collector, LOTS[region]).length;
    return isWanted && !lots.some((lot) => isGarrisoned(table, lot)) ? [lots] : [];
  });
}

/** The part of the worth that it bids while others have yet to. A bid of all of it would gain nothing. */
const SHADE = 0.9;

/** It never bids more than `worth`. */
export function bidUpTo(situation: Situation, worth: number): MonopolyOption | undefined {
  const { view, decision } = situation;
  const waiting = decision.auction?.waiting ?? [];
  const bids = offered(situation, 'bid').filter((bid) => costOf(bid) < worth);
  const richest = Math.max(0, ...waiting.slice(1).map((id) => playerIn(view, id).cash));
  // Above the printed price it keeps half of the gain, since few rivals go there.
  const most = Math.min(worth * SHADE, (priceOf(view, decision.space ?? 0) + worth) / 2);
  const sound = bids.filter((bid) => costOf(bid) <= most);
  // A bid that nobody can top is enough.
  return sound.find((bid) => costOf(bid) >= richest) ?? sound.at(-1) ?? bids[0];
}
