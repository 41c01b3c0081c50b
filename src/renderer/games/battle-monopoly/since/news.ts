// What has happened to a person since their last turn, from the events' fields.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { opensTurn } from '../players/standing';
import type { News, Reader } from './reader';
import { battles, fates, fights } from './blows';
import { auctionsWon, building, hands, payments, purchases, trades } from './dealings';

/**
 * The events between the person's last turn, with any of their seats, and the turn under way. A missed turn does not
 * count as one. `isWhole` is false if the log does not reach back that far.
 */
export function sinceLastTurn(log: MonopolyEvent[], seats: CharacterId[]) {
  const isTheirs = (event: MonopolyEvent) => event.type === 'turnBegan' && seats.includes(event.player);
  const before = log.slice(0, Math.max(0, log.findLastIndex(isTheirs)));
  const last = before.findLastIndex(isTheirs);
  const start = last < 0 ? 0 : before.findIndex((event, place) => place > last && opensTurn(event));
  return { events: start < 0 ? [] : before.slice(start), isWhole: last >= 0 };
}

/** The weightiest kinds come first, since there may be room for only a few. */
export const newsOf = (events: MonopolyEvent[], reader: Reader): News[] =>
  [hands, battles, fights, fates, auctionsWon, payments, trades, building, purchases].flatMap((tell) =>
    tell(events, reader),
  );
