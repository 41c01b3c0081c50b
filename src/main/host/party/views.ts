// What guests and the host are told of the seats.
import type { Gathering, GuestSummary, Place } from '@shared/protocol/party';
import type { Guest } from '../../storage/guest-book';
import type { Roll } from './roll';
import { coverOf, nameAt, seatsOf, type Stage } from './stage';

export function gatheringAt(stage: Stage | null, roll: Roll): Gathering | null {
  if (!stage) return null;
  const { game, title, branch, seats, holders } = stage;
  const places = seats.map((seat): Place => {
    const [guest, name] = [stage.guestAt(seat.id), nameAt(holders, seat.id)];
    if (guest) return { ...seat, heldBy: 'guest', name, isAway: !roll.isHere(guest), cover: coverOf(guest, stage) };
    const heldBy = stage.isFree(seat.id) ? 'nobody' : name === null ? 'computer' : 'host';
    return { ...seat, heldBy, name, isAway: false, cover: null };
  });
  return { game: game.id, title, hasBegun: branch !== null, places };
}

/** Those who are here, or have a seat. */
export function summariesOf(guests: Guest[], stage: Stage | null, roll: Roll): GuestSummary[] {
  const summaries = guests.map((guest) => ({
    id: guest.id,
    name: guest.name,
    seats: seatsOf(stage, guest),
    asksFor: roll.asksOf(guest),
    isHere: roll.isHere(guest),
    isWatching: guest.isWatching,
    cover: coverOf(guest, stage),
  }));
  return summaries.filter(({ isHere, seats }) => isHere || seats.length > 0).sort((one, other) => one.id - other.id);
}
