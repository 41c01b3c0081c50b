// The seats of a game under way. A guest holds those that have their name, so a rematch or the next game keeps them seated.
import type { Game } from '@engine/game';
import type { Holder, Holders, Seat, SeatId } from '@shared/play';
import type { Guest, GuestBook } from '../../storage/guest-book';
import { GameSession } from '../game-session';
import type { Table } from '../table';
import { UNTAKEN, distinctName, isSameName, nameAt, seatsOf, type Stage } from './stage';

/** From now on, the campaign's seats of this name are this guest's and no other's. */
export function giveName(book: GuestBook, guest: Guest, campaign: string, name: string): void {
  for (const { names } of book.guests) if (names[campaign] === name) delete names[campaign];
  guest.names[campaign] = guest.name = name;
}

export class Seating implements Stage {
  readonly game: Game;
  readonly seats: Seat[];
  readonly branch: number;

  /** `campaign` is its `created_at`. */
  constructor(
    private readonly book: GuestBook,
    private readonly table: Table,
    readonly campaign: string,
    readonly title: string,
  ) {
    ({ seats: this.seats, id: this.branch } = table.session.branch);
    this.game = table.session.game;
  }

  get holders(): Holders {
    return this.table.session.branch.holders;
  }

  guestAt(seat: SeatId): Guest | undefined {
    const name = nameAt(this.holders, seat);
    if (name === null || this.isFree(seat)) return undefined;
    return this.book.guests.find(({ names }) => names[this.campaign] === name);
  }

  isFree(seat: SeatId): boolean {
    return this.openSeats.includes(seat);
  }

  seat(guest: Guest, wanted: string, asked: SeatId[], givesUpOthers: boolean): void {
    const { holders, openSeats } = this;
    const own = seatsOf(this, guest);
    const isNamed = (id: SeatId) => isSameName(nameAt(holders, id), wanted);
    // Someone who moves to their own device takes along the other free seats of their name.
    const seats = [...asked, ...(own.length === 0 && asked.some(isNamed) ? openSeats.filter(isNamed) : [])];
    const namesAt = (ids: SeatId[]) => ids.map((id) => nameAt(holders, id));
    const others = this.seats.flatMap(({ id }) => (seats.includes(id) ? [] : id));
    const name = namesAt(own)[0] ?? distinctName(namesAt(seats.filter(isNamed))[0] ?? wanted, namesAt(others));

    // A guest who is moved changes places with whoever was there, unless that one still has a seat.
    const vacated = givesUpOthers ? own.filter((id) => !seats.includes(id)) : [];
    const from = seats.find((id) => !own.includes(id)) ?? '';
    const displaced = nameAt(holders, from);
    const swaps = displaced === null || !namesAt(others).includes(displaced);
    const heir = (swaps && holders[from]) || UNTAKEN;
    const given = seats.map((id): [SeatId, Holder] => [id, { type: 'person', name }]);
    this.reseat(Object.fromEntries([...vacated.map((id): [SeatId, Holder] => [id, heir]), ...given]));
    giveName(this.book, guest, this.campaign, name);
    this.openSeats = [...openSeats.filter((id) => !seats.includes(id)), ...(openSeats.includes(from) ? vacated : [])];
  }

  unseat(seat: SeatId, holder?: Holder): void {
    const guest = this.guestAt(seat);
    const others = guest ? seatsOf(this, guest).filter((id) => id !== seat) : [];
    const name = nameAt(this.holders, seat);
    const stays = holder?.type === 'person' && holder.name === name;
    if (holder) {
      // The guest's name would keep the seat on their device.
      const renamed = stays && others.length > 0 && { ...holder, name: distinctName(holder.name, [name]) };
      this.reseat({ [seat]: renamed || holder });
    } else if (name === null) throw this.table.session.refusal('Give that seat to a guest, or to a person here.');
    if (guest && others.length === 0) {
      delete guest.names[this.campaign];
      guest.isWatching = true;
    }
    this.openSeats = [...this.openSeats.filter((id) => id !== seat), ...(holder ? [] : [seat])];
  }

  /** Has the computer play these seats for their person, or stop. */
  lend(seats: SeatId[], isLent: boolean): void {
    const entries = Object.entries(this.holders).map(([id, holder]): [SeatId, Holder] => {
      if (holder.type !== 'person' || !seats.includes(id)) return [id, holder];
      const { standIn: _was, ...person } = holder;
      return [id, { ...person, ...(isLent && { standIn: 'cadet' }) }];
    });
    this.session.branch.setHolders(Object.fromEntries(entries));
  }

  remark(text: string): void {
    this.session.branch.notes.add({ kind: 'remark', text });
  }

  private get openSeats(): SeatId[] {
    const { open } = this.book;
    return open?.branch === this.branch ? open.seats.filter((id) => nameAt(this.holders, id) !== null) : [];
  }

  private set openSeats(seats: SeatId[]) {
    this.book.open = { branch: this.branch, seats };
  }

  private get session(): GameSession {
    const { session } = this.table;
    if (session instanceof GameSession) return session;
    throw session.refusal(session.whyNot);
  }

  private reseat(change: Holders): void {
    const isChanged = ([id, holder]: [SeatId, Holder]) =>
      holder.type !== 'person' || holder.name !== nameAt(this.holders, id);
    const changed = Object.fromEntries(Object.entries(change).filter(isChanged));
    if (Object.keys(changed).length > 0) this.session.reseatNow({ ...this.holders, ...changed }, this.table);
  }
}
