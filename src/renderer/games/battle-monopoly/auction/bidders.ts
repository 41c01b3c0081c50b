// The row of bidders, and its picture on the stage.
import { highestBid } from '@shared/battle-monopoly/outcomes';
import type { Auction } from '@shared/battle-monopoly/table';
import { within } from '../../../client/tween';
import type { Art } from '../../../table/art';
import type { ActOf } from '../stage/act';
import { SPARKS } from '../stage/effects';
import { stand } from '../stage/figures';
import { inRow, type Put } from '../stage/set';
import { CUES } from '../timing';

/** In the order of bidding. */
export function biddersIn(auction: Auction) {
  const best = highestBid(auction);
  return [
    ...auction.bids.map((bid) => ({ ...bid, standing: bid.player === best?.player ? 'leading' : 'beaten' })),
    ...auction.waiting.map((player, place) => ({ player, amount: null, standing: place ? 'waiting' : 'bidding' })),
  ];
}

export const roomFor = (count: number): number => inRow(1, count) - inRow(0, count);

/** Its origin is the end of its handle, about which it swings. */
const GAVEL: Art = {
  key: 'gavel',
  width: 170,
  height: 60,
  paint(painter) {
    painter.box(-62, -3.5, 66, 7, 3.5, painter.linear(0, -4, 0, 4, 0xc89058, 0x5c3416), 0x24140a, 0.8);
    painter.box(-78, -21, 25, 42, 5, painter.linear(-78, 0, -53, 0, 0xd09a60, 0x8a5226, 0x4a2810), 0x24140a);
    for (const y of [-14, 10]) painter.box(-79, y, 27, 4, 1, painter.linear(-79, 0, -52, 0, 0xfff0b8, 0xc88a1c));
  },
};
const BLOCK: Art = {
  key: 'gavel-block',
  width: 64,
  height: 30,
  paint(painter) {
    painter.oval(0, 5, 29, 8, 0x3a200e, 0x24140a);
    painter.oval(0, 0, 29, 8, painter.linear(-29, 0, 29, 0, 0xc89058, 0x6a3c1a), 0x24140a);
  },
};
const RAISED = 0.65;
const STRUCK = { x: 522, y: 166 };

export function drawAuction(put: Put, { auction, event }: ActOf<'auction'>, progress: number): void {
  const bidders = biddersIn(auction);
  const scale = Math.min(1.2, roomFor(bidders.length) / 80);
  bidders.forEach(({ player, standing }, place) => {
    const arrived = event?.type === 'auctionBegan' ? within(progress, place * 0.05, place * 0.05 + 0.3) : 1;
    const hop =
      event?.type === 'bidMade' && event.player === player && standing === 'leading' ? Math.sin(progress * Math.PI) : 0;
    // Those who are out of the running step back.
    const size = scale * (standing === 'beaten' ? 0.75 : 1);
    stand(put, player, { x: inRow(place, bidders.length), y: 364 - hop * 10 }, size, arrived);
  });
  const { struck } = CUES.auctionEnded;
  const fall = event?.type === 'auctionEnded' ? within(progress, 0, struck) ** 3 : 0;
  put(BLOCK, STRUCK);
  put(GAVEL, { x: STRUCK.x + 66, y: STRUCK.y - 21, rotation: RAISED * (1 - fall) });
  if (fall === 1) put(SPARKS, { ...STRUCK, scale: 0.6, alpha: 1 - within(progress, struck, struck + 0.3) });
}
