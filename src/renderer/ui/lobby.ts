// The set-up form while guests are invited: which of its seats they may take, and who plays those that they leave.
import type { Holders, SeatId } from '@shared/play';
import type { Place } from '@shared/protocol/party';
import { create } from 'zustand';
import { useApp } from '../client/store';
import { CADET } from './holders';

/** The names that a form makes up. */
const STOCK_NAME = /^(Player \d+|(Rebel|Imperial) player)$/;
const NO_PLACES: Place[] = [];

interface Lobby {
  /** As the form has them. */
  holders: Holders;
  /** The seats that the host has kept or freed. */
  choices: Record<SeatId, boolean>;
}

export const useLobby = create<Lobby>(() => ({ holders: {}, choices: {} }));

export const keepSeat = (seat: SeatId, isKept: boolean): void =>
  useLobby.setState(({ choices }) => ({ choices: { ...choices, [seat]: isKept } }));

/** The seats that guests are shown. There are none unless they are invited. */
export const usePlaces = (): Place[] => useApp(({ hosting }) => hosting?.gathering?.places ?? NO_PLACES);

export const guestSeats = (places: Place[]): SeatId[] =>
  places.flatMap(({ id, heldBy }) => (heldBy === 'guest' ? id : []));

/**
 * The first person's seat is the host's own, so it is kept until they free it. A made-up name that has no kept seat is
 * nobody's, and the computer plays in its place.
 */
export function planOf({ holders, choices }: Lobby, places: Place[]): { holders: Holders; kept: SeatId[] } {
  const nameAt = (seat: SeatId) => (holders[seat]?.type === 'person' ? holders[seat].name : '');
  const [seats, taken] = [Object.keys(holders), guestSeats(places)];
  const own = seats.find((seat) => holders[seat]?.type === 'person');
  const kept = seats.filter((seat) => choices[seat] ?? seat === own);
  const here = kept.filter((seat) => !taken.includes(seat)).map(nameAt);
  const unplayed = seats.filter(
    (seat) => STOCK_NAME.test(nameAt(seat)) && !here.includes(nameAt(seat)) && !taken.includes(seat),
  );
  return { holders: { ...holders, ...Object.fromEntries(unplayed.map((seat) => [seat, CADET])) }, kept };
}
