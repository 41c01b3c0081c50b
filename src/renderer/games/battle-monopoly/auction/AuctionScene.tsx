// The words of an auction: the lot, the bid to beat, and what each bidder has done.
import { PROPERTIES, groupOf, spaceAt } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { priceOf, regionName, spaceName } from '@shared/battle-monopoly/edition';
import { highestBid } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { DeedPicture } from '../pieces/Token';
import type { ActOf } from '../stage/act';
import { Whom } from '../stage/Whom';
import { Title, Who } from '../stage/words';
import type { MonopolyUpdate } from '../state';
import { biddersIn, roomFor } from './bidders';
import './auction.css';

/** Such as "has 2 of 3", of the properties that go with this one. */
function stakeOf(view: View, id: CharacterId, space: number): string {
  const isAlike = (other: number) => groupOf(other) === groupOf(space) && spaceAt(other).kind === spaceAt(space).kind;
  const set = PROPERTIES.filter(isAlike);
  const held = set.filter((other) => deedIn(view, other).owner === id).length;
  return held > 0 ? `has ${held} of ${set.length}` : '';
}

export function AuctionScene({ update, act: { auction, event } }: { update: MonopolyUpdate; act: ActOf<'auction'> }) {
  const { view } = update;
  const [{ space }, best, bidders] = [auction, highestBid(auction), biddersIn(auction)];
  const [isOver, region] = [event?.type === 'auctionEnded', groupOf(space)];
  return (
    <>
      <Title over={region ? `Auction · ${regionName(view, region)}` : 'Auction'}>
        <bdi>{spaceName(view, space)}</bdi>
      </Title>
      <div className="plaque auction-lot">
        <DeedPicture space={space} />
        <p>
          <small>Printed price</small> <b>{dollars(priceOf(view, space))}</b>
        </p>
        <p className="best">
          <small>
            {best ? (isOver ? 'Sold to ' : 'Highest bid, ') : isOver ? 'Nobody bid' : 'Highest bid'}
            {best && <Whom update={update} id={best.player} />}
          </small>{' '}
          <b>{best ? dollars(best.amount) : isOver ? 'Unsold' : 'None yet'}</b>
        </p>
      </div>
      <ol className="bidders" aria-label="Bids" style={{ '--room': `${roomFor(bidders.length)}px` }}>
        {bidders.map(({ player, amount, standing }) => (
          <li key={player} className={standing}>
            <Who update={update} id={player} />
            <b>{amount ? dollars(amount) : amount === 0 ? 'Pass' : standing === 'bidding' ? 'To bid' : 'Later'}</b>
            {amount === null && <small>{dollars(playerIn(view, player).cash)}</small>}
            <small>{stakeOf(view, player, space)}</small>
          </li>
        ))}
      </ol>
    </>
  );
}
