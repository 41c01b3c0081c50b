// What guests and the host are told of the seats.
import type { Cover, Gathering, Place } from '@shared/protocol/party';
import type { Guest } from '../../storage/guest-book';
import { nameAt, type Stage } from './stage';

export const coverOf = ({ cover }: Guest, stage: Stage | null): Cover | null =>
  cover && cover.branch === stage?.branch ? cover.by : null;

export function gatheringAt(stage: Stage | null, isHere: (guest: Guest) => boolean): Gathering | null {
  if (!stage) return null;
  const { game, title, branch, seats, holders } = stage;
  const places = seats.map((seat): Place => {
    const [guest, name] = [stage.guestAt(seat.id), nameAt(holders, seat.id)];
    if (guest) return { ...seat, heldBy: 'guest', name, isAway: !isHere(guest), cover: coverOf(guest, stage) };
    const heldBy = stage.isFree(seat.id) ? 'nobody' : name === null ? 'computer' : 'host';
    return { ...seat, heldBy, name, isAway: false, cover: null };
  });
  return { game: game.id, title, hasBegun: branch !== null, places };
}
