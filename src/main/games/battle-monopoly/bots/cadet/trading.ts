// Judging a trade as either party, and proposing one: for the lots that its regions lack, or to stave off bankruptcy.
import { sum } from '@engine/statistics';
import { groupOf } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { playerIn, type Table, type Trade } from '@shared/battle-monopoly/table';
import { bankValue } from '../../rules/money/raising';
import { rebuffKey, swap, tradeable, whyNotTrade, wouldOwn } from '../../rules/money/trade-terms';
import { rivalsOf } from '../../rules/players';
import { ownerOf, setOf } from '../../rules/property/holdings';
import { interestDue, mortgagedAmong } from '../../rules/property/mortgages';
import type { Judgement } from '../common/asking-price';
import {
  RESERVE_PREMIUM,
  cardsWorth,
  isClearBargain,
  mayPropose,
  partyIn,
  roundedDown,
  roundedUp,
  wantedLots,
} from '../common/deals';
import { clamp, type Situation } from '../common/scoring';
import { changeFor, handover, timeFactor } from './estate';
import { spareCash } from './planning';

/** The profit that it asks of any trade: a sum, and a part of the printed prices. */
const MARGIN = { flat: 10, ofPrices: 0.1 };
/** Unless a trade completes a region, it takes no more than this part of the cash in hand. */
const MOST_OF_CASH = 0.5;

/** It pays no premium for a lone lot, and almost nothing for a mortgaged one, or rivals would buy lots just to resell them. */
function strayMarkdown(table: Table, id: CharacterId, received: number[]): number {
  const strays = received.filter((space) =>
    setOf(space).every((other) => other === space || (ownerOf(table, other) !== id && !received.includes(other))),
  );
  const premiums = strays.length > 0 ? changeFor(table, id, handover(strays, id)).standing : 0;
  return Math.max(0, premiums) + sum(mortgagedAmong(table, strays).map((space) => mortgageValue(table, space)));
}

/** What the trade brings this party beyond its margin. Since every trade must clear a margin, no round trip can cost it. */
function profitFrom(table: Table, trade: Trade, id: CharacterId): number {
  const { other, gives, gets } = partyIn(trade, id);
  const changes = new Map([...handover(gives.properties, other), ...handover(gets.properties, id)]);
  const { deeds, standing } = changeFor(table, id, changes);
  // A near round limit makes it pay less for a set, but not sell for less: the limit can be lifted again.
  const sets = Math.min(standing, standing * timeFactor(table));
  const cards = cardsWorth(table, trade, id);
  const margin =
    MARGIN.flat +
    MARGIN.ofPrices * sum([...changes.keys()].map((space) => priceOf(table, space))) +
    strayMarkdown(table, id, gets.properties);
  return gets.cash - gives.cash - interestDue(table, gets.properties) + deeds + sets + cards - margin;
}

/** The cash that this party can spare for such a trade. */
function budgetFor(table: Table, trade: Trade, id: CharacterId): number {
  const party = partyIn(trade, id);
  const { gets } = party;
  const player = playerIn(table, id);
  const willOwn = (lot: number) => wouldOwn(table, party, lot);
  const isCompleting = gets.properties.some((lot) => groupOf(lot) && setOf(lot).every(willOwn));
  const most = Math.min(spareCash(table, player), isCompleting ? Infinity : player.cash * MOST_OF_CASH);
  return Math.max(0, most - interestDue(table, gets.properties));
}

export function judgeTrade(table: Table, trade: Trade, id: CharacterId): Judgement {
  const { gives, gets } = partyIn(trade, id);
  const overdraft = Math.max(0, gives.cash - gets.cash - budgetFor(table, trade, id));
  const profit = profitFrom(table, trade, id);
  if (isClearBargain(table, trade, id) || profit >= RESERVE_PREMIUM * overdraft) return { profit };
  return { profit, cause: profit < 0 ? 'price' : 'cash' };
}

/** The partner's part of what a deal gains the two of them, at each try. There are no more tries than these. */
const PARTNER_SHARES = [0.15, 0.4, 0.65];
/** Rounds to wait after a refusal, before asking for the same things or for anything else. */
const PATIENCE = { sameThings: 4, samePartner: 2 };
const LEAST_RAISE = 20;

/** Adds the cash that makes a swap suit both parties, if there is such a sum. */
function priced(table: Table, bare: Trade): Trade | undefined {
  const rebuff = table.rebuffs[rebuffKey(bare)];
  const share = PARTNER_SHARES[rebuff?.times ?? 0];
  if (share === undefined || (rebuff && table.round - rebuff.round < PATIENCE.sameThings)) return undefined;

  const [own, theirs] = [profitFrom(table, bare, bare.from), profitFrom(table, bare, bare.with)];
  if (own + theirs < 0) return undefined;
  const refused = rebuff?.offers[0];
  const toBeat = refused ? Math.max(0, profitFrom(table, refused, bare.with) + LEAST_RAISE) : 0;
  const least = roundedUp(Math.max(toBeat - theirs, -budgetFor(table, bare, bare.with)));
  const most = roundedDown(Math.min(own, budgetFor(table, bare, bare.from)));
  if (least > most) return undefined;
  const fair = roundedUp(share * (own + theirs) - theirs);
  return swap(bare.from, bare.with, bare.give.properties, bare.take.properties, clamp(fair, least, most));
}

function offersTo(table: Table, id: CharacterId, partner: CharacterId): Trade[] {
  const wishes = wantedLots(table, id, partner);
  const hasJustRefused = wishes.some((take) => {
    const rebuff = table.rebuffs[rebuffKey(swap(id, partner, [], take))];
    return rebuff && table.round - rebuff.round < PATIENCE.samePartner;
  });
  if (hasJustRefused || wishes.length === 0) return [];
  const inReturn = [[], ...wantedLots(table, partner, id)];
  return wishes.flatMap((take) =>
    inReturn
      .filter((give) => !give.some((lot) => setOf(lot).some((other) => take.includes(other))))
      .flatMap((give) => priced(table, swap(id, partner, give, take)) ?? []),
  );
}

function mostProfitable({ view, me, decision }: Situation, trades: Trade[]): Trade | undefined {
  return trades
    .filter((trade) => !whyNotTrade(view, trade, decision.debt?.owedInAll ?? null))
    .map((trade) => ({ trade, profit: profitFrom(view, trade, me.id) }))
    .sort((one, other) => other.profit - one.profit)[0]?.trade;
}

export function setOffer(situation: Situation): Trade | undefined {
  const { view, me } = situation;
  if (!mayPropose(situation)) return undefined;
  return mostProfitable(
    situation,
    rivalsOf(view, me.id).flatMap(({ id }) => offersTo(view, me.id, id)),
  );
}

/** A sale that would cover a debt that the bank's prices cannot. */
export function rescueOffer(situation: Situation): Trade | undefined {
  const { view, me, decision } = situation;
  if (!decision.debt || !mayPropose(situation)) return undefined;
  const shortfall = decision.debt.amount - decision.debt.raisable;
  const free = tradeable(view, me.id);
  const parcels = [...new Set(free.map(setOf))].map((set) => free.filter((space) => set.includes(space)));
  const sales = rivalsOf(view, me.id).flatMap(({ id }) =>
    parcels.flatMap((parcel) => {
      const bare = swap(me.id, id, parcel, []);
      const price = roundedDown(Math.min(profitFrom(view, bare, id), budgetFor(view, bare, id)));
      const saves = price - bankValue(view, me.id, bare.give) >= shortfall;
      return saves && !view.rebuffs[rebuffKey(bare)] ? [swap(me.id, id, parcel, [], -price)] : [];
    }),
  );
  return mostProfitable(situation, sales);
}
