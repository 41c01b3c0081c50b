// The trade form, and a few ready-made offers for those who can only pick from a list.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { PROPERTIES } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { PROPOSE_TRADE } from '@shared/battle-monopoly/decision';
import { priceOf, spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, proposalSchema, type Table, type Trade } from '@shared/battle-monopoly/table';
import { rivalsOf } from '../players';
import type { Entry } from '../prompt';
import { owned, ownerOf, ownsAny, setOf } from '../property/holdings';
import { whyNoMoreProposals } from '../turn/proposals';
import { swap, whyNotTrade } from './trade-terms';

const BID_FACTOR = 1.5;

/** Throws a `Refusal` that says what is wrong with it. */
export function readTrade(table: Table, from: CharacterId, payload: unknown, owed: number | null): Trade {
  const trade = { from, ...parseOrRefuse(proposalSchema, payload, 'That trade', 'MB-12') };
  const problem = whyNotTrade(table, trade, owed);
  if (problem) throw new Refusal(problem);
  return trade;
}

type ReadyOffer = { id: string; label: string; trade: Trade };

/** Cash for each property that would add to one of the player's sets. */
function bids(table: Table, from: CharacterId): ReadyOffer[] {
  const offers: ReadyOffer[] = [];
  for (const space of PROPERTIES) {
    const owner = ownerOf(table, space);
    if (!owner || owner === from || !ownsAny(table, from, setOf(space))) continue;
    const cash = Math.floor(priceOf(table, space) * BID_FACTOR);
    // It would be refused below, but this spares wording it.
    if (cash > playerIn(table, from).cash) continue;
    const label = `Offer ${nameOf(owner)} ${dollars(cash)} for ${spaceName(table, space)}`;
    offers.push({ id: `bid:${space}`, label, trade: swap(from, owner, [], [space], cash) });
  }
  return offers;
}

/** Each of a debtor's properties at its printed price, to a collector of its set or else to the richest rival. */
function sales(table: Table, from: CharacterId): ReadyOffer[] {
  const rivals = rivalsOf(table, from).sort((one, other) => other.cash - one.cash);
  return owned(table, from).flatMap((space) => {
    const buyer = rivals.find(({ id }) => ownsAny(table, id, setOf(space))) ?? rivals[0];
    if (!buyer) return [];
    const cash = priceOf(table, space);
    const label = `Offer ${spaceName(table, space)} to ${nameOf(buyer.id)} for ${dollars(cash)}`;
    return [{ id: `sale:${space}`, label, trade: swap(from, buyer.id, [space], [], -cash) }];
  });
}

export function tradeEntries(table: Table, from: CharacterId, owed: number | null): Entry[] {
  const form = { id: PROPOSE_TRADE, verb: 'trade', label: 'Propose a trade' } as const;
  const allowance = owed === null ? 'proposals' : 'pleas';
  const why = whyNoMoreProposals(table, from, allowance);
  if (why) return [{ ...form, ...why }];
  const listed = (owed === null ? bids(table, from) : sales(table, from))
    .filter(({ trade }) => !whyNotTrade(table, trade, owed))
    .map(({ id, label, trade }): Entry => ({
      id,
      label,
      trade,
      verb: 'trade',
      effects: [{ type: 'offerTrade', allowance, trade }],
    }));
  return [
    ...listed,
    { ...form, read: (payload) => [{ type: 'offerTrade', allowance, trade: readTrade(table, from, payload, owed) }] },
  ];
}
