// What guests take seats at: a game that is being set up, or one that is under way.
import type { Game } from '@engine/game';
import type { Holder, Holders, Seat, SeatId } from '@shared/play';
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
  stage?.seats.flatMap(({ id }) => (stage.guestAt(id) === guest ? id : [])) ?? [];

export const isSameName = (one: string | null, other: string): boolean =>
  one?.localeCompare(other, 'en', { sensitivity: 'accent' }) === 0;

/** A name is all that tells people apart in a game, so a second Ada is Ada 2. */
export function distinctName(wanted: string, taken: (string | null)[]): string {
  const stem = [...wanted].slice(0, 18).join('').trim();
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${stem} ${count}`;
    if (!taken.some((other) => isSameName(other, name))) return name;
  }
}
