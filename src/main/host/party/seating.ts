// The seats of a game under way. A guest holds those that have their name, so a rematch or the next game keeps them seated.
import type { Game } from '@engine/game';
import { isSameName, levelOf, peopleAt, type Holder, type Holders, type Seat, type SeatId } from '@shared/play';
import type { Cover } from '@shared/protocol/party';
import type { Guest, GuestBook } from '../../storage/guest-book';
import { boundIn, guardsSecrets, hasPlanningBegun } from '../../storage/seat-changes';
import { GameSession } from '../game-session';
import type { Table } from '../table';
import { distinctName, giveName, type Naming } from './names';
import { UNTAKEN, coverOf, nameAt, seatAt, seatsOf, without, type Stage } from './stage';

export class Seating implements Stage {
  readonly game: Game;
  readonly seats: Seat[];
  readonly branch: number;

  constructor(
    private readonly book: GuestBook,
    private readonly table: Table,
    private readonly naming: Naming,
    readonly title: string,
  ) {
    ({ seats: this.seats, id: this.branch } = table.session.branch);
    this.game = table.session.game;
  }

  get holders(): Holders {
    return this.table.session.branch.holders;
  }

  /** It is being played, and is not a replay. */
  get isLive(): boolean {
    return this.table.session instanceof GameSession;
  }

  guestAt(seat: SeatId): Guest | undefined {
    return this.book.guests.find((guest) => this.holds(guest, seat));
  }

  holds({ names, strangerAt }: Guest, seat: SeatId): boolean {
    const { campaign } = this.naming;
    const isNamed = names[campaign] === nameAt(this.holders, seat);
    return isNamed && !this.isFree(seat) && !strangerAt[campaign]?.includes(this.branch);
  }

  isFree(seat: SeatId): boolean {
    const { open } = this.book;
    const isHere = open?.branch === this.branch && open.campaign === this.naming.campaign;
    return isHere && open.seats[seat] === nameAt(this.holders, seat);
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
    const swaps = displaced === null || (displaced !== name && !namesAt(others).includes(displaced));
    const heir = (swaps && holders[from]) || UNTAKEN;
    const given = seats.map((id): [SeatId, Holder] => [id, { type: 'person', name }]);
    this.changingHands(() => {
      this.checkSide(guest, seats);
      this.reseat(Object.fromEntries([...vacated.map((id): [SeatId, Holder] => [id, heir]), ...given]));
      giveName(this.book, guest, name, this.naming);
      this.openSeats = [...openSeats.filter((id) => !seats.includes(id)), ...(openSeats.includes(from) ? vacated : [])];
    });
  }

  unseat(seat: SeatId, holder?: Holder): void {
    const { openSeats } = this;
    const guest = this.guestAt(seat);
    const others = guest ? seatsOf(this, guest).filter((id) => id !== seat) : [];
    const name = nameAt(this.holders, seat);
    if (!holder && name === null) throw this.table.session.refusal('Give that seat to a guest, or to a person here.');
    // The guest's name would keep the seat on their device.
    const needsName = holder?.type === 'person' && holder.name === name && others.length > 0;
    this.changingHands(() => {
      if (holder) this.reseat({ [seat]: needsName ? { ...holder, name: distinctName(holder.name, [name]) } : holder });
      if (guest && others.length === 0) {
        guest.names = without(guest.names, [this.naming.campaign]);
        guest.isWatching = true;
      }
      this.openSeats = [...openSeats.filter((id) => id !== seat), ...(holder ? [] : [seat])];
    });
  }

  /** Has someone play for an absent guest, or with null stops. */
  cover(guest: Guest, by: Cover | null): void {
    const { session } = this;
    const [was, seats] = [coverOf(guest, this), seatsOf(this, guest)];
    if (by && seats.length === 0) throw session.refusal('That guest has no seat.');
    if (was !== by) this.lend(seats, by === 'computer');
    // The host's screen is then shown that side's secrets.
    if (by === 'host' && was !== by)
      session.branch.notes.add({ kind: 'remark', text: `The host plays for ${guest.name} until they are back.` });
    guest.cover = by && { branch: this.branch, by };
    this.table.lowerCurtains();
  }

  /** The computer plays for these guests with no cover to end, as in a branch that was made while they were away. */
  get uncovered(): Guest[] {
    const guests = this.seats.flatMap(({ id }) => (levelOf(this.holders[id]) && this.guestAt(id)) || []);
    return this.isLive ? [...new Set(guests)].filter((guest) => !coverOf(guest, this)) : [];
  }

  /** Notes whose dials each guest has seen. Afterwards, a cover has gone with its guest, and not with the seat. */
  private changingHands(work: () => void): void {
    const { branch } = this.table.session;
    const before = this.seats.map(({ id, side }) => ({ id, side, guest: this.guestAt(id) }));
    if (guardsSecrets(branch) && hasPlanningBegun(branch))
      for (const { guest, side } of before) if (guest) guest.bound = { branch: this.branch, round: this.round, side };
    work();
    for (const { id, guest } of before) {
      const heir = this.guestAt(id);
      if (heir !== guest && this.isLive) this.lend([id], heir !== undefined && coverOf(heir, this) === 'computer');
      if (guest && seatsOf(this, guest).length === 0) guest.cover = null;
    }
  }

  /** The saves keep a name to its side for the round, and this keeps the device. */
  private checkSide({ bound, names }: Guest, seats: SeatId[]): void {
    const { session } = this.table;
    if (!guardsSecrets(session.branch)) return;
    const seen = [
      ...boundIn(session.branch, this.round).filter(({ name }) => name === names[this.naming.campaign]),
      ...(bound?.branch === this.branch && bound.round === this.round ? [bound] : []),
    ];
    if (seats.some((id) => seen.some(({ side }) => side !== seatAt(this, id).side)))
      throw session.refusal("Nobody can change sides once a round's dials are being set.");
  }

  /** Has the computer play these seats for their person, or stop. */
  private lend(seats: SeatId[], isLent: boolean): void {
    const entries = Object.entries(this.holders).map(([id, holder]): [SeatId, Holder] => {
      if (holder.type !== 'person' || !seats.includes(id)) return [id, holder];
      const { standIn: _was, ...person } = holder;
      return [id, { ...person, ...(isLent && { standIn: 'cadet' }) }];
    });
    this.session.branch.setHolders(Object.fromEntries(entries));
  }

  private get round(): number {
    const { steps, head } = this.table.session.branch;
    return steps.info(head).round;
  }

  private get openSeats(): SeatId[] {
    return this.seats.flatMap(({ id }) => (this.isFree(id) ? id : []));
  }

  private set openSeats(ids: SeatId[]) {
    const named = ids.flatMap((id) => peopleAt([id], this.holders).map((name) => [id, name] as const));
    this.book.open = { campaign: this.naming.campaign, branch: this.branch, seats: Object.fromEntries(named) };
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
