// The makings of a trade.
import type { BotMove } from '@engine/game';
import { LOTS, REGIONS, groupOf } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { PROPOSE_TRADE } from '@shared/battle-monopoly/decision';
import { NO_GOODS, type Table, type Trade } from '@shared/battle-monopoly/table';
import { partiesTo, type Party } from '../../rules/money/trade-terms';
import { turnOn } from '../../rules/players';
import { isGarrisoned, owned, ownerOf, setOf } from '../../rules/property/holdings';
import { kitWorth } from './kit';
import type { Situation } from './scoring';

/** A bot buys cards at this part of what it sells them for. */
const CARD_DISCOUNT = 0.5;
const ROUND_SUM = 10;

/** The proposer pays `cash`, or is paid if it is negative. */
export const paying = (trade: Trade, cash: number): Trade => ({
  ...trade,
  give: { ...trade.give, cash: Math.max(0, cash) },
  take: { ...trade.take, cash: Math.max(0, -cash) },
});

export const swap = (from: CharacterId, partner: CharacterId, give: number[], take: number[]): Trade => ({
  from,
  with: partner,
  give: { ...NO_GOODS, properties: give },
  take: { ...NO_GOODS, properties: take },
});

export const roundedUp = (amount: number): number => Math.ceil(amount / ROUND_SUM) * ROUND_SUM;
export const roundedDown = (amount: number): number => Math.floor(amount / ROUND_SUM) * ROUND_SUM;

export const proposalOf = ({ with: partner, give, take }: Trade): BotMove => ({
  option: PROPOSE_TRADE,
  payload: { with: partner, give, take },
});

/** One offer a turn, and one plea as a debtor. */
export const mayPropose = ({ view, me, decision }: Situation): boolean =>
  decision.forms.some(({ id }) => id === PROPOSE_TRADE) && !turnOn(view)[decision.debt ? 'pleas' : 'proposals'][me.id];

export function partyIn(trade: Trade, id: CharacterId): Party {
  const [proposer, partner] = partiesTo(trade);
  return id === proposer.id ? proposer : partner;
}

/** What this party gains by the cards that change hands. */
export function cardsWorth(trade: Trade, id: CharacterId): number {
  const { gives, gets } = partyIn(trade, id);
  return CARD_DISCOUNT * kitWorth({ id }, gets.cards) - kitWorth({ id }, gives.cards);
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
