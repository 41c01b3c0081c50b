// What guests take seats at: a game that is being set up, or one that is under way.
import type { Game } from '@engine/game';
import { Refusal } from '@engine/refusal';
import type { Holder, Holders, Seat, SeatId } from '@shared/play';
import type { Cover } from '@shared/protocol/party';
import { listed } from '@shared/words';
import type { Guest } from '../../storage/guest-book';

export interface Stage {
  game: Game;
  title: string;
  seats: Seat[];
  /** Null until the game has begun. */
  branch: number | null;
  /** With each guest's name at their seats. */
  holders: Holders;
  guestAt(seat: SeatId): Guest | undefined;
  /** It takes no longer in a crowd, since every update asks it for every viewer. */
  holds(guest: Guest, seat: SeatId): boolean;
  /** Any guest may take it without asking. */
  isFree(seat: SeatId): boolean;
  /** Gives these seats to a guest, under this name or one like it. In a lobby they always give up their others. */
  seat(guest: Guest, name: string, seats: SeatId[], givesUpOthers: boolean): void;
  /** Takes a seat from its guest. Without a holder, it is left free. */
  unseat(seat: SeatId, holder?: Holder): void;
}

export const UNTAKEN: Holder = { type: 'computer', level: 'cadet' };

export const nameAt = (holders: Holders, seat: SeatId): string | null => {
  const holder = holders[seat];
  return holder?.type === 'person' ? holder.name : null;
};

export const seatsOf = (stage: Stage | null, guest: Guest): SeatId[] =>
  stage?.seats.flatMap(({ id }) => (stage.holds(guest, id) ? id : [])) ?? [];

export const coverOf = ({ cover }: Guest, stage: Stage | null): Cover | null =>
  cover && cover.branch === stage?.branch ? cover.by : null;

export function seatAt({ seats }: Stage, id: SeatId): Seat {
  const seat = seats.find((each) => each.id === id);
  if (!seat) throw new Refusal(`This game has no seat "${id}". It has ${listed(seats.map((each) => each.id))}.`);
  return seat;
}

export const without = <Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
