// The people on other devices: who is here, and which seats are theirs. It knows nothing of sockets.
import { EventEmitter } from 'node:events';
import { Refusal } from '@engine/refusal';
import type { Holder, Holders, SeatId } from '@shared/play';
import type { Cover, GuestSummary, Handshake, PartyView } from '@shared/protocol/party';
import type { Settings } from '@shared/settings';
import { listed } from '@shared/words';
import type { Branch } from '../../storage/branch';
import { readGuestBook, writeGuestBook, type Guest, type GuestBook } from '../../storage/guest-book';
import type { SavedGames } from '../../storage/saved-games';
import type { Table } from '../table';
import { emptyBook, letIn, newKey } from './door';
import { Lobby, type Plan } from './lobby';
import { Seating, giveName } from './seating';
import { nameAt, seatsOf, type Stage } from './stage';
import { coverOf, gatheringAt } from './views';

interface Events {
  changed: [];
  /** The open table has started or stopped being shared. */
  shared: [];
  /** The guest's token no longer works, so their connections must end. */
  removed: [Guest];
}

type Preferences = Pick<GuestBook, 'address' | 'port' | 'publicUrl' | 'isLocked'>;

const NO_ROUTINE = { order: false, turrets: false, dice: false };

export class Party extends EventEmitter<Events> {
  /** There is a host at a screen, who can be asked for a seat that is not free. */
  hasHost = true;
  private loaded: GuestBook | undefined;
  private table: Table | null = null;
  private seating: Seating | null = null;
  private lobby: Lobby | null = null;
  /** How many connections each guest has. */
  private readonly present = new Map<Guest, number>();
  private readonly asks = new Map<Guest, { name: string; seats: SeatId[] }>();

  constructor(
    private readonly saves: { readonly store: SavedGames },
    private readonly settings: () => Settings,
    protected readonly onFault: (error: unknown) => void = console.error,
  ) {
    super();
    // Each connection listens.
    this.setMaxListeners(0);
  }

  /** It is read once, so that restoring a backup cannot bring a withdrawn token back while the app runs. */
  get book(): GuestBook {
    return (this.loaded ??= readGuestBook(this.saves.store.sql) ?? emptyBook());
  }

  get stage(): Stage | null {
    return this.table ? this.seating : this.lobby;
  }

  /** Guests may watch the open table, and play their seats at it. */
  get isTableShared(): boolean {
    return this.seating !== null;
  }

  // What is on the table

  /** The host calls it before anyone joins a table, and when it is closed. */
  setTable(table: Table | null): void {
    const campaign = table?.session.isSaved ? this.campaignOf(table.session.branch) : null;
    const isShared = table && campaign && this.book.campaigns.includes(campaign.created_at);
    this.table = table;
    this.seating = isShared ? new Seating(this.book, table, campaign.created_at, campaign.name) : null;
    if (table) this.lobby = null;
    this.asks.clear();
    this.emit('changed');
  }

  /** Shows guests a game that is being set up, or with null stops. */
  offer(plan: Plan | null): void {
    this.lobby = plan && new Lobby(this.book, plan);
    this.emit('changed');
  }

  /** Makes a game from the holders that the lobby has arrived at, if there is one, and hosts its campaign. */
  begin<Made extends Branch>(holders: Holders, make: (holders: Holders) => Made): Made {
    const { lobby, book } = this;
    if (!lobby) return make(holders);
    const seated = lobby.holders;
    const guests = lobby.seats.map(({ id }) => [lobby.guestAt(id), nameAt(seated, id)] as const);
    const made = make(seated);
    const campaign = this.campaignOf(made).created_at;
    // A name that is played at the host's screen tonight is no device's.
    for (const { names } of book.guests)
      if (guests.some(([, name]) => name === names[campaign])) delete names[campaign];
    for (const [guest, name] of guests) if (guest && name) giveName(book, guest, campaign, name);
    book.claims = {};
    book.campaigns = [...new Set([...book.campaigns, campaign])];
    this.save();
    return made;
  }

  /** Starts or stops hosting the open game's campaign, now and whenever it is opened again. */
  share(isShared: boolean): void {
    const { book, table, isTableShared: wasShared } = this;
    const campaign = table?.session.isSaved ? this.campaignOf(table.session.branch).created_at : null;
    this.change(() => {
      book.campaigns = [
        ...book.campaigns.filter((each) => each !== campaign),
        ...(isShared && campaign ? [campaign] : []),
      ];
      if (!isShared) [book.claims, this.lobby] = [{}, null];
      table?.lowerCurtains();
      this.setTable(table);
    });
    if (wasShared !== this.isTableShared) this.emit('shared');
  }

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

  /** Throws `NoEntry`. */
  admit(handshake: Handshake): Guest {
    const guest = letIn(this.book, handshake, (each) => this.isHere(each) || this.seatsOf(each).length > 0);
    if (handshake.isProgram) guest.routine = NO_ROUTINE;
    this.save();
    return guest;
  }

  /** Whoever covered for the guest hands their seats back. */
  arrive(guest: Guest): void {
    this.present.set(guest, (this.present.get(guest) ?? 0) + 1);
    if (coverOf(guest, this.seating)) this.cover(guest, null);
    else this.emit('changed');
  }

  depart(guest: Guest): void {
    const left = (this.present.get(guest) ?? 1) - 1;
    if (left > 0) this.present.set(guest, left);
    else this.present.delete(guest);
    this.emit('changed');
  }

  takeSeats(guest: Guest, name: string | null, ids: SeatId[]): void {
    const { stage } = this;
    if (ids.length === 0) return this.watch(guest, name);
    if (!stage) throw new Refusal('The host has no game open for guests.');
    if (name === null) throw new Refusal('Type your name first.');
    const seats = [...new Set(ids)].map((id) => this.seatAt(stage, id));
    const barred = seats.filter(({ id }) => !stage.isFree(id) && stage.guestAt(id) !== guest);
    for (const { id, label } of barred) {
      const holder = stage.guestAt(id);
      // Someone whose device has lost its token may ask for their own seat.
      if (this.hasHost && !(holder && this.isHere(holder))) continue;
      throw new Refusal(`${label} is taken by ${nameAt(stage.holders, id) ?? 'the computer'}.`);
    }
    this.change(() => {
      if (barred.length === 0) return this.seat(stage, guest, name, ids);
      if (this.seatsOf(guest).length === 0) guest.name = name;
      this.asks.set(guest, { name, seats: ids });
    });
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
    const name = this.asks.get(guest)?.name ?? guest.name;
    if (name === null) throw new Refusal('That guest has not given a name yet.');
    for (const id of ids) this.seatAt(stage, id);
    this.change(() => this.seat(stage, guest, name, ids, true));
  }

  /** Without a holder, the seat is left for any guest to take. */
  unseat(seat: SeatId, holder?: Holder): void {
    const stage = this.staged();
    this.change(() => stage.unseat(this.seatAt(stage, seat).id, holder));
  }

  decline(guest: Guest): void {
    this.change(() => this.asks.delete(guest));
  }

  /** Withdraws the guest's token. No address can be trusted, so locking them out takes a new key, which others do not need. */
  remove(guest: Guest, locksOut: boolean): void {
    const { book, stage } = this;
    this.change(() => {
      if (coverOf(guest, stage) === 'computer') this.seating?.lend(this.seatsOf(guest), false);
      for (const seat of this.seatsOf(guest)) stage?.unseat(seat);
      book.claims = Object.fromEntries(Object.entries(book.claims).filter(([, id]) => id !== guest.id));
      book.guests = book.guests.filter((each) => each !== guest);
      if (locksOut) book.key = newKey();
      this.asks.delete(guest);
    });
    this.emit('removed', guest);
  }

  /** Until the guest is back. Null goes back to waiting for them. */
  cover(guest: Guest, by: Cover | null): void {
    const { seating, table } = this;
    if (!seating) throw new Refusal('No game is under way.');
    const [was, seats] = [coverOf(guest, seating), this.seatsOf(guest)];
    this.change(() => {
      if ((was === 'computer') !== (by === 'computer')) seating.lend(seats, by === 'computer');
      // The host's screen is then shown that side's secrets.
      if (by === 'host' && was !== by) seating.remark(`The host plays for ${guest.name} until they are back.`);
      guest.cover = by && { branch: seating.branch, by };
      table?.lowerCurtains();
    });
  }

  prefer(preferences: Partial<Preferences>): void {
    this.change(() => Object.assign(this.book, preferences));
  }

  // What each is told

  seatsOf(guest: Guest): SeatId[] {
    return seatsOf(this.stage, guest);
  }

  get gathering() {
    return gatheringAt(this.stage, (guest) => this.isHere(guest));
  }

  viewFor(guest: Guest): PartyView {
    const { name, isWatching, routine } = guest;
    const [seats, asksFor] = [this.seatsOf(guest), this.asks.get(guest)?.seats ?? []];
    const you = { name, seats, asksFor, isWatching, routine: routine ?? this.settings().routine };
    return { gathering: this.gathering, hasHost: this.hasHost, you };
  }

  get guests(): GuestSummary[] {
    const summaries = this.book.guests.map((guest) => ({
      id: guest.id,
      name: guest.name,
      seats: this.seatsOf(guest),
      asksFor: this.asks.get(guest)?.seats ?? [],
      isHere: this.isHere(guest),
      isWatching: guest.isWatching,
      cover: coverOf(guest, this.stage),
    }));
    return summaries.filter(({ isHere, seats }) => isHere || seats.length > 0).sort((one, other) => one.id - other.id);
  }

  private isHere(guest: Guest): boolean {
    return this.present.has(guest);
  }

  private watch(guest: Guest, name: string | null): void {
    const seats = this.seatsOf(guest);
    if (this.seating && seats.length > 0) throw new Refusal('The game has begun, so only the host can free your seat.');
    this.change(() => {
      for (const seat of seats) this.stage?.unseat(seat);
      Object.assign(guest, { name, isWatching: true });
      this.asks.delete(guest);
    });
  }

  private seat(stage: Stage, guest: Guest, name: string, seats: SeatId[], givesUpOthers = false): void {
    stage.seat(guest, name, seats, givesUpOthers);
    guest.isWatching = false;
    this.asks.delete(guest);
  }

  private seatAt({ seats }: Stage, id: SeatId) {
    const seat = seats.find((each) => each.id === id);
    if (!seat) throw new Refusal(`This game has no seat "${id}". It has ${listed(seats.map((each) => each.id))}.`);
    return seat;
  }

  private staged(): Stage {
    if (!this.stage) throw new Refusal('No game is open for guests.');
    return this.stage;
  }

  private campaignOf({ campaignId }: Branch) {
    return this.saves.store.campaigns.row(campaignId);
  }

  private save(): void {
    writeGuestBook(this.saves.store.sql, this.book);
  }

  /** The book is saved before anyone is told. */
  private change(work: () => unknown): void {
    work();
    this.save();
    this.emit('changed');
    this.table?.publish();
  }
}
