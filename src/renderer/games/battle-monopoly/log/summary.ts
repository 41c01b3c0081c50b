// Battle Monopoly's log has a line for each turn, headed by the most that happened in it.
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { destinationName, spaceName } from '@shared/battle-monopoly/edition';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { highestBid, winnerOf } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { View } from '@shared/battle-monopoly/view';
import { capitalised } from '@shared/words';
import { ofType, type Summary } from '../../../ui/log-lines';

const STARTS: MonopolyEvent['type'][] = ['roundBegan', 'turnBegan', 'turnSkipped', 'gameEnded'];

export const joins = (_line: MonopolyEvent[], { type }: MonopolyEvent): boolean => !STARTS.includes(type);

/** Whose turn it is. A round's line is nobody's. */
export const playerOf = (line: MonopolyEvent[]): CharacterId | undefined =>
  line[0]?.type === 'roundBegan' ? undefined : line.find(({ player }) => player)?.player;

/** Something that a turn can be known by. Of two, the weightier heads the line. */
type Deed = [weight: number, who: CharacterId, did: string];

/** What a change of deeds was, by the rule that made it. */
const DEALINGS: Record<string, [weight: number, did: string]> = {
  'BR-69': [7, 'occupied'],
  'MB-4': [5, 'bought'],
  'BR-20': [5, 'bought'],
  'MB-8': [4, 'built at'],
  'BM-18': [4, 'built at'],
  'BM-20': [4, 'hired mercs at'],
  'MB-9': [2, 'sold units at'],
};

/** A payment of this much outweighs a purchase. */
const HEAVY_PAYMENT = 200;

function dealingOf(view: View, { player, deeds, rule }: MonopolyEvent & { type: 'deedsChanged' }): Deed | undefined {
  const [space, deed] = Object.entries(deeds)[0] ?? [];
  if (!player || deed?.owner !== player) return undefined;
  const [weight, did] = (rule === 'MB-10' ? [2, deed.isMortgaged ? 'mortgaged' : 'redeemed'] : DEALINGS[rule]) ?? [];
  return weight ? [weight, player, `${did} ${spaceName(view, Number(space))}`] : undefined;
}

function fightOf({ fighters }: MonopolyEvent & { type: 'fought' }): Deed | undefined {
  const [own, other] = fighters;
  const winner = winnerOf(fighters);
  const did = !winner ? 'tied with' : winner === own ? 'beat' : 'lost to';
  const foe = other.player ? nameOf(other.player) : `the ${other.label.replace(/^The /, '')}`;
  return own.player ? [other.player ? 7 : 3, own.player, `${did} ${foe}`] : undefined;
}

function deedOf(view: View, event: MonopolyEvent, player: CharacterId): Deed | undefined {
  switch (event.type) {
    case 'bankrupt':
      return [10, event.player, event.hasConceded ? 'conceded' : 'went bankrupt'];
    case 'battleBegan':
      return [8, event.player, `attacked ${spaceName(view, event.target)}`];
    case 'fought':
      return fightOf(event);
    case 'traded':
      return [7, event.trade.from, `traded with ${nameOf(event.trade.with)}`];
    case 'bidMade':
      return (
        event.player && [
          1.3,
          event.player,
          `${event.auction.bids.at(-1)?.amount ? 'bid for' : 'passed on'} ${spaceName(view, event.auction.space)}`,
        ]
      );
    case 'auctionEnded': {
      const best = highestBid(event.auction);
      const name = spaceName(view, event.auction.space);
      return best ? [6, best.player, `won ${name} at auction for ${dollars(best.amount)}`] : undefined;
    }
    case 'jailed':
      return [6, event.player, 'was locked up'];
    case 'freed':
      return [2, event.player, 'got free'];
    case 'deedsChanged':
      return dealingOf(view, event);
    case 'paid': {
      const { from, to, amount, text } = event;
      // One without words is the price of what the next event tells.
      if (!text) return undefined;
      if (from === 'bank' || from === 'pot')
        return to === 'bank' || to === 'pot' ? undefined : [2, to, `collected ${dollars(amount)}`];
      if (to === 'bank' || to === 'pot') return [1.5, from, `paid ${dollars(amount)}`];
      const weight = amount < HEAVY_PAYMENT ? 4 : 6;
      if (to === player) return [weight, to, `got ${dollars(amount)} from ${nameOf(from)}`];
      return [weight, from, `paid ${nameOf(to)} ${dollars(amount)}`];
    }
    case 'cardDrawn':
      return event.player && [1.2, event.player, 'drew a card'];
    case 'moved':
      return event.cause === 'sent' ? undefined : [1, event.player, `moved to ${destinationName(view, event.to)}`];
    case 'turnSkipped':
      return [1, event.player, 'missed a turn'];
    default:
      return undefined;
  }
}

function cashChange(line: MonopolyEvent[], player: CharacterId): string[] {
  const change = ofType(line, 'paid').reduce(
    (sum, { from, to, amount }) => sum + (to === player ? amount : 0) - (from === player ? amount : 0),
    0,
  );
  // The joiners keep a line from breaking between the sign and the figure.
  return change === 0 ? [] : [`net\u00a0${change > 0 ? '+' : '−'}\u2060${dollars(Math.abs(change))}`];
}

export function summarise(line: MonopolyEvent[], view: View): Summary | null {
  const [round] = ofType(line, 'roundBegan');
  if (round) return { headline: `Round ${round.round}`, isHeading: true };
  const player = playerOf(line);
  if (!player) return null;

  // A sale says all that its bids did.
  const isSold = ofType(line, 'auctionEnded').some(({ auction }) => highestBid(auction));
  // Of equals, the latest comes first.
  const [most, ...others] = line
    .filter(({ type }) => !isSold || type !== 'bidMade')
    .map((event) => deedOf(view, event, player))
    .filter((deed) => deed !== undefined)
    .reverse()
    .sort(([one], [other]) => other - one);
  const next = others.find(([, who, did]) => who !== most?.[1] || did !== most[2]);
  const [rolled] = ofType(line, 'rolled');
  const second = next
    ? [next[1] === most?.[1] ? capitalised(next[2]) : `${nameOf(next[1])} ${next[2]}`]
    : rolled?.dice.length
      ? [`Rolled ${rolled.dice.join(' + ')}`]
      : [];
  return {
    headline: most ? `${nameOf(most[1])} ${most[2]}` : `${nameOf(player)}'s turn`,
    detail: [
      ...(ofType(line, 'timeCalled').at(-1)?.isUp ? ['Time is up'] : []),
      ...second,
      ...cashChange(line, player),
    ].join(' · '),
    side: sideOf(player),
  };
}
