// BR-103: a property that is passed up goes to the highest bid. Everyone bids once, in the open.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { NAME_BID } from '@shared/battle-monopoly/decision';
import { priceOf, spaceName } from '@shared/battle-monopoly/edition';
import { highestBid } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type Auction, type Table } from '@shared/battle-monopoly/table';
import { listed } from '@shared/words';
import { z } from 'zod';
import type { Frame, FrameOf } from '../frames';
import { transfer } from '../money/cash';
import { playersLeft } from '../players';
import { decline, type Entry, type Prompt } from '../prompt';
import { announce, announcing, interrupt, type Play } from '../state';
import { logDeeds, reviewRegions, takeFromBank } from './deeds';

const RULE = 'BR-103';
/** The lowest bid, and the least by which one beats another. */
const STEP = 10;
/** The bids that are ready to pick, beside the lowest, as shares of the printed price. */
const SHARES = [0.5, 0.75, 1, 1.5, 2, 3];
const MOST_READY = 5;

const payloadSchema = z.strictObject({ amount: z.int('a bid must be whole dollars') });

const leastBid = (auction: Auction): number => (highestBid(auction)?.amount ?? 0) + STEP;

/** Asks whoever is next, or sells. */
export function carryOn(auction: Auction): Frame {
  const [player] = auction.waiting;
  return player ? { type: 'bid', player, auction } : { type: 'closeAuction', auction };
}

/** Whoever passed it up bids first. That is the worst place, so passing is no way to a bargain. */
export function openAuction(play: Play, { player, space }: FrameOf<'openAuction'>): void {
  const order = playersLeft(play.table).map(({ id }) => id);
  const first = order.indexOf(player);
  const auction = { space, bids: [], waiting: [...order.slice(first), ...order.slice(0, first)] };
  const text = `${nameOf(player)} passed, so ${spaceName(play.table, space)} goes to auction.`;
  announce(play, { type: 'auctionBegan', player, auction, rule: RULE, text });
  interrupt(play, carryOn(auction));
}

/** A bid of nothing is a pass. */
function bidding({ player, auction: { space, bids, waiting } }: FrameOf<'bid'>, amount: number, did: string): Frame[] {
  const auction = { space, bids: [...bids, { player, amount }], waiting: waiting.slice(1) };
  const text = `${nameOf(player)} ${did}.`;
  return [announcing({ type: 'bidMade', player, auction, rule: RULE, text }), carryOn(auction)];
}

function readyBids(table: Table, auction: Auction, cash: number): number[] {
  const least = leastBid(auction);
  const rungs = SHARES.map((share) => Math.round((priceOf(table, auction.space) * share) / STEP) * STEP);
  return [...new Set([least, ...rungs])].filter((amount) => amount >= least && amount <= cash).slice(0, MOST_READY);
}

function hintFor(table: Table, { space, waiting }: Auction): string {
  const later = waiting.slice(1).map(nameOf);
  const place = later.length > 0 ? `You bid once, before ${listed(later)}.` : 'You bid last, so any bid wins it.';
  return `${place} Its printed price is ${dollars(priceOf(table, space))}.`;
}

export function bidPrompt({ table }: Play, frame: FrameOf<'bid'>): Prompt {
  const { player, auction } = frame;
  const { space, waiting } = auction;
  const [{ cash }, least] = [playerIn(table, player), leastBid(auction)];
  const about = { seat: player, kind: 'auction', rule: RULE, prompt: `Bid for ${spaceName(table, space)}` } as const;
  if (cash < least)
    return { ...about, entries: [decline('Pass', bidding(frame, 0, `cannot afford ${dollars(least)}`))] };

  const bid = (amount: number) => bidding(frame, amount, `bid ${dollars(amount)}`);
  const ready = readyBids(table, auction, cash).slice(0, waiting.length > 1 ? undefined : 1);
  const named: Entry = {
    id: NAME_BID,
    verb: 'bid',
    label: 'Bid another amount',
    bids: { min: least, max: cash },
    read(payload) {
      const { amount } = parseOrRefuse(payloadSchema, payload, 'That bid', RULE);
      if (amount < least) throw new Refusal({ reason: `The lowest bid is ${dollars(least)}.`, rule: RULE });
      if (amount > cash) throw new Refusal({ reason: `You have only ${dollars(cash)}.`, rule: RULE });
      return bid(amount);
    },
  };
  const offers = ready.map((amount): Entry => ({
    id: `bid:${amount}`,
    verb: 'bid',
    label: `Bid ${dollars(amount)}`,
    cash: -amount,
    effects: bid(amount),
  }));
  const entries = [...offers, decline('Pass', bidding(frame, 0, 'made no bid')), named];
  return { ...about, hint: hintFor(table, auction), space, auction, entries };
}

export function closeAuction(play: Play, { auction }: FrameOf<'closeAuction'>): void {
  const [{ space }, best] = [auction, highestBid(auction)];
  const name = spaceName(play.table, space);
  const ended = { type: 'auctionEnded', auction, rule: RULE } as const;
  if (!best) return announce(play, { ...ended, text: `Nobody bid, so ${name} stays with the bank.` });
  const { player, amount } = best;
  announce(play, { ...ended, player, text: `${nameOf(player)} won ${name} at auction for ${dollars(amount)}.` });
  transfer(play, player, 'bank', amount, RULE);
  takeFromBank(play.table, space, player);
  logDeeds(play, [space], player, RULE);
  reviewRegions(play);
}

/** BR-97: their bids lapse, and the rest stand. */
export const withoutBidders = ({ space, bids, waiting }: Auction, leaves: (id: CharacterId) => boolean): Auction => ({
  space,
  bids: bids.filter(({ player }) => !leaves(player)),
  waiting: waiting.filter((player) => !leaves(player)),
});
