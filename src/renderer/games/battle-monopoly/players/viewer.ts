// Which of the players are this viewer's own. The others may be people on other devices.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { levelOf } from '@shared/play';
import type { MonopolyUpdate } from '../state';
import { nowPlaying, personAt } from './standing';

/** Those that people hold at this screen, even if they are out of the game. */
export const ownSeats = ({ view, seats, holders }: MonopolyUpdate): CharacterId[] =>
  view.players.flatMap(({ id }) => (seats.includes(id) && personAt(holders, id) !== null ? id : []));

export const ownSeatsInPlay = (update: MonopolyUpdate): CharacterId[] =>
  ownSeats(update).filter((id) => update.view.players.some((player) => player.id === id && !player.isBankrupt));

/** The one that is deciding, else the one that plays soonest. A spectator has none. */
export function leadingSeat(update: MonopolyUpdate): CharacterId | undefined {
  const { view, decisions } = update;
  const own = ownSeatsInPlay(update);
  const soonest = [nowPlaying(view), ...view.queue].find((id) => id && own.includes(id));
  return decisions[0]?.seat ?? soonest ?? own[0] ?? ownSeats(update)[0];
}

/** Whose prices the table shows: the person deciding, else the only person here or playing, else whoever has the turn. */
export function quotedPlayer({ view, decisions, holders, seats }: MonopolyUpdate): CharacterId {
  const people = view.players.filter(({ id, isBankrupt }) => !isBankrupt && !levelOf(holders[id]));
  const only = [people.filter(({ id }) => seats.includes(id)), people].find(({ length }) => length === 1)?.[0];
  return decisions[0]?.seat ?? only?.id ?? view.turn?.player ?? view.order[0] ?? 'luke';
}
