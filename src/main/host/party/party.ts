// What the people on other devices may do, and what the host may do with them. It knows nothing of sockets.
import { Refusal } from '@engine/refusal';
import type { Holder, SeatId } from '@shared/play';
import type { Cover, Gathering, GuestSummary, Handshake, PartyView } from '@shared/protocol/party';
import type { Settings } from '@shared/settings';
import type { Guest, GuestBook } from '../../storage/guest-book';
import type { SavedGames } from '../../storage/saved-games';
import { NoEntry, changeKey, enrol, recognise } from './door';
import { coverOf, nameAt, seatAt, seatsOf, type Stage } from './stage';
import { Venue } from './venue';
import { gatheringAt, summariesOf } from './views';

type Preferences = Pick<GuestBook, 'address' | 'port' | 'publicUrl' | 'isLocked'>;

const NO_ROUTINE = { order: false, turrets: false, dice: false };

export class Party extends Venue {
  constructor(
    saves: { readonly store: SavedGames },
    private readonly settings: () => Settings,
    onFault: (error: unknown) => void,
  ) {
    super(saves, onFault);
  }

  // What the table asks

  /** The seat is not played at the host's screen. */
  isElsewhere(seat: SeatId): boolean {
    const { seating } = this;
    const guest = seating?.guestAt(seat);
    return guest ? coverOf(guest, seating) !== 'host' : (seating?.isFree(seat) ?? false);
  }

  /** Which choices the table makes for whoever holds this seat. */
  routineAt(seat: SeatId): Settings['routine'] {
    const guest = this.isElsewhere(seat) ? this.seating?.guestAt(seat) : undefined;
    return guest?.routine ?? this.settings().routine;
  }

  // What a guest may do

  /** Throws `NoEntry`. With `whyFull`, only a guest who has a seat is let in. */
  admit(handshake: Handshake, whyFull?: string): Guest {
    const { book } = this;
    const known = recognise(book, handshake);
    if (whyFull && !(known && this.seatsOf(known).length > 0)) throw new NoEntry('full', whyFull);
    if (known) book.guests = [...book.guests.filter((other) => other !== known), known];
    // Coming back is the usual case, so it writes nothing.
    if (known && !(handshake.isProgram && Object.values(known.routine ?? [true]).includes(true))) return known;
    return this.commit(() => {
      const guest = known ?? enrol(book, handshake.token, (each) => this.isNeeded(each));
      if (handshake.isProgram) guest.routine = NO_ROUTINE;
      return guest;
    });
  }

  arrive(guest: Guest): void {
    this.roll.count(guest, 1);
    const wasCovered = this.endCovers([guest]);
    this.announce('changed');
    if (wasCovered) this.publish();
  }

  depart(guest: Guest): void {
    this.roll.count(guest, -1);
    this.announce('changed');
  }

  takeSeats(guest: Guest, name: string | null, ids: SeatId[]): void {
    if (ids.length === 0) return this.watch(guest, name);
    const stage = this.staged();
    if (name === null) throw new Refusal('Type your name first.');
    const seats = [...new Set(ids)];
    const barred = seats
      .map((id) => seatAt(stage, id))
      .filter(({ id }) => !stage.isFree(id) && !stage.holds(guest, id));
    for (const { id, label } of barred) {
      const holder = stage.guestAt(id);
      // Someone whose device has lost its token may ask for their own seat.
      if (this.hasHost && !(holder && this.roll.isHere(holder))) continue;
      throw new Refusal(`${label} is taken by ${nameAt(stage.holders, id) ?? 'the computer'}.`);
    }
    if (barred.length === 0) return this.seat(stage, guest, name, seats, false);
    if (this.seatsOf(guest).length === 0) this.commit(() => (guest.name = name));
    this.roll.asks.set(guest, { name, seats });
    this.announce('changed');
  }

  setRoutine(guest: Guest, routine: Settings['routine']): void {
    this.change(() => (guest.routine = routine));
  }

  // What the host may do

  guest(id: number): Guest {
    const guest = this.book.guests.find((each) => each.id === id);
    if (!guest) throw new Refusal('That guest is no longer at the table.');
    return guest;
  }

  /** In place of the seats that the guest has. */
  move(guest: Guest, ids: SeatId[]): void {
    const stage = this.staged();
    const name = this.roll.asks.get(guest)?.name ?? guest.name;
    if (name === null) throw new Refusal('That guest has not given a name yet.');
    for (const id of ids) seatAt(stage, id);
    this.seat(stage, guest, name, ids, true);
  }

  /** Without a holder, the seats are left for any guest to take. They go at once, so no screen is shown a state between. */
  unseat(seats: SeatId | SeatId[], holder?: Holder): void {
    const stage = this.staged();
    this.change(() => [seats].flat().forEach((seat) => stage.unseat(seatAt(stage, seat).id, holder)));
  }

  decline(guest: Guest): void {
    this.roll.asks.delete(guest);
    this.announce('changed');
  }

  /** Withdraws the guest's token. No address can be trusted, so locking them out takes a new key, which others do not need. */
  remove(guest: Guest, locksOut: boolean): void {
    this.commit(() => {
      this.unseatAll(guest);
      this.book.guests = this.book.guests.filter((each) => each !== guest);
      if (locksOut) changeKey(this.book, (each) => this.isNeeded(each));
    });
    this.announce('removed', guest);
    this.decline(guest);
    this.publish();
  }

  /** Until the guest is back. Null goes back to waiting for them. */
  cover(guest: Guest, by: Cover | null): void {
    const { seating } = this;
    if (!seating) throw new Refusal('No game is under way.');
    this.change(() => seating.cover(guest, by));
  }

  prefer(preferences: Partial<Preferences>): void {
    const given = Object.entries(preferences).filter(([, value]) => value !== undefined);
    this.change(() => Object.assign(this.book, Object.fromEntries(given)));
  }

  // What each is told

  seatsOf(guest: Guest): SeatId[] {
    return seatsOf(this.stage, guest);
  }

  get gathering(): Gathering | null {
    return gatheringAt(this.stage, this.roll);
  }

  get guests(): GuestSummary[] {
    return summariesOf(this.book.guests, this.stage, this.roll);
  }

  /** `key` is the one that their connection gave. `gathering` saves working it out again for each of a crowd. */
  viewFor(guest: Guest, key: string, gathering = this.gathering): PartyView {
    const { name, isWatching, routine } = guest;
    const [seats, asksFor] = [this.seatsOf(guest), this.roll.asksOf(guest)];
    const you = { name, seats, asksFor, isWatching, routine: routine ?? this.settings().routine };
    return { gathering, hasHost: this.hasHost, isLinkOpen: key === this.book.key && !this.book.isLocked, you };
  }

  private isNeeded(guest: Guest): boolean {
    const hasClaim = Object.values(this.book.claims).includes(guest.id);
    return this.roll.isHere(guest) || hasClaim || this.seatsOf(guest).length > 0;
  }

  private watch(guest: Guest, name: string | null): void {
    if (this.seating && this.seatsOf(guest).length > 0)
      throw new Refusal('The game has begun, so only the host can free your seat.');
    this.commit(() => {
      this.unseatAll(guest);
      Object.assign(guest, { name, isWatching: true });
    });
    this.decline(guest);
  }

  private seat(stage: Stage, guest: Guest, name: string, seats: SeatId[], givesUpOthers: boolean): void {
    this.commit(() => {
      stage.seat(guest, name, seats, givesUpOthers);
      guest.isWatching = false;
    });
    this.decline(guest);
    this.publish();
  }

  /** That includes the seats of a lobby that is not on offer just now. */
  private unseatAll(guest: Guest): void {
    for (const seat of this.seatsOf(guest)) this.stage?.unseat(seat);
    this.book.claims = Object.fromEntries(Object.entries(this.book.claims).filter(([, id]) => id !== guest.id));
  }

  private staged(): Stage {
    if (!this.stage) throw new Refusal('The host has no game open for guests.');
    return this.stage;
  }

  /** The book is saved before anyone is told. */
  private change(work: () => unknown): void {
    this.commit(work);
    this.announce('changed');
    this.publish();
  }
}
