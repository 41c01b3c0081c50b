// Outcomes that the rules decide and that the screen shows, but that no event states.
import type { Fighter } from './events';
import type { Auction, Player } from './table';

/** BR-36: the higher total wins, and a tie has no winner. */
export function winnerOf([first, second]: readonly [Fighter, Fighter]): Fighter | null {
  if (first.total === second.total) return null;
  return first.total > second.total ? first : second;
}

/** What being locked up does to a player. */
export const lockedUp = (isCaptive: boolean): Pick<Player, 'jail' | 'items'> => ({
  jail: { turns: 0, isCaptive },
  items: [],
});

/** BR-86: sorts players best first, by net worth and then by cash. Zero means a shared place. */
export const byStanding =
  (worthOf: (player: Player) => number) =>
  (one: Player, other: Player): number =>
    worthOf(other) - worthOf(one) || other.cash - one.cash;

/** BR-103: each bid beats those before it. */
export const highestBid = ({ bids }: Auction) => bids.findLast(({ amount }) => amount > 0);
