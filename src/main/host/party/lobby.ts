// The seats of a game that has not begun. Nothing is secret yet, so guests may change their minds.
import { isDeepStrictEqual } from 'node:util';
import type { Game } from '@engine/game';
import { checkHolders } from '@engine/seating';
import { everyoneIn, isSameName, type Holder, type Holders, type Seat, type SeatId } from '@shared/play';
import type { Guest, GuestBook } from '../../storage/guest-book';
import { distinctName, giveName, withdrawName, type Naming } from './names';
import { UNTAKEN, nameAt, seatsOf, without, type Stage } from './stage';

export interface Plan {
  game: Game;
  title: string;
  seats: Seat[];
  /** Who plays each seat that no guest takes. */
  holders: Holders;
  /** The seats that no guest may take unasked. */
  kept: SeatId[];
  /** The `created_at` of the campaign that the game is for, if it has one yet. */
  campaign: string | null;
}

/** Seats that were taken longer ago than this, in milliseconds, were for another evening. */
const EVENING = 12 * 60 * 60 * 1000;

export class Lobby implements Stage {
  readonly branch = null;
  readonly game: Game;
  readonly title: string;
  readonly seats: Seat[];

  constructor(
    private readonly book: GuestBook,
    private readonly plan: Plan,
  ) {
    ({ game: this.game, title: this.title, seats: this.seats } = plan);
  }

  get holders(): Holders {
    const { holders, campaign, kept } = this.plan;
    const claimants = [...new Set(this.seats.flatMap(({ id }) => this.claimantOf(id) ?? []))];
    const unclaimed = this.seats.flatMap(({ id }): [SeatId, Holder][] => {
      if (this.claimantOf(id)) return [];
      const planned = nameAt(holders, id);
      const isTheirs = ({ name, names }: Guest) =>
        planned !== null &&
        ((campaign !== null && names[campaign] === planned) || (!kept.includes(id) && isSameName(name, planned)));
      // Its person may have taken another seat on their own device.
      return [[id, (this.guestAt(id) || !claimants.some(isTheirs) ? holders[id] : null) ?? UNTAKEN]];
    });
    const seated = Object.fromEntries(unclaimed);
    // The host may have typed a guest's name at another seat since.
    for (const guest of claimants) {
      const name = distinctName(guest.name ?? 'Guest', everyoneIn(seated));
      for (const id of seatsOf(this, guest)) seated[id] = { type: 'person', name };
    }
    return Object.fromEntries(this.seats.map(({ id }) => [id, seated[id] ?? UNTAKEN]));
  }

  guestAt(seat: SeatId): Guest | undefined {
    return this.book.guests.find((guest) => this.holds(guest, seat));
  }

  /** A seat that has the name of one of the campaign's guests is theirs, unless they have picked another. */
  holds({ id, names, isWatching }: Guest, seat: SeatId): boolean {
    const { campaign, holders } = this.plan;
    const { claims } = this.book;
    if (claims[seat] !== undefined || campaign === null) return claims[seat] === id;
    return names[campaign] === nameAt(holders, seat) && !isWatching && !Object.values(claims).includes(id);
  }

  isFree(seat: SeatId): boolean {
    return !this.guestAt(seat) && !this.plan.kept.includes(seat);
  }

  seat(guest: Guest, wanted: string, seats: SeatId[]): void {
    const { holders } = this;
    const others = this.seats.filter(({ id }) => !seats.includes(id) && !this.isFree(id) && !this.holds(guest, id));
    const name = distinctName(
      wanted,
      others.map(({ id }) => nameAt(holders, id)),
    );
    const alone = this.seats.map(({ id }) => [id, seats.includes(id) ? { type: 'person', name } : UNTAKEN]);
    checkHolders(this.game, this.seats, Object.fromEntries(alone) as Holders);

    // A guest who is moved changes places with whoever was there, unless that one still has a seat.
    const own = seatsOf(this, guest);
    const vacated = own.filter((id) => !seats.includes(id));
    const from = seats.find((id) => !own.includes(id)) ?? '';
    const displaced = this.guestAt(from);
    const swaps = displaced && vacated.length > 0 && seatsOf(this, displaced).every((id) => seats.includes(id));
    this.book.claims = without(this.book.claims, own);
    if (swaps) this.claim(displaced, nameAt(holders, from), vacated);
    this.claim(guest, name, seats);
  }

  unseat(seat: SeatId): void {
    const guest = this.guestAt(seat);
    if (!guest) return;
    const left = seatsOf(this, guest).filter((id) => id !== seat);
    this.claim(guest, nameAt(this.holders, seat), left);
    this.book.claims = without(this.book.claims, [seat]);
    // Their name would otherwise seat them again.
    guest.isWatching = left.length === 0;
  }

  /** The seats that were taken for another game, or are gone. With `expires`, also those of another evening. */
  staleClaims(expires: boolean): SeatId[] {
    const { claims, claimed } = this.book;
    const isSame = claimed?.game === this.game.id && claimed.campaign === this.plan.campaign;
    const isCurrent = isSame && !(expires && Date.now() - claimed.at > EVENING);
    return Object.keys(claims).filter((seat) => !isCurrent || !this.seats.some(({ id }) => id === seat));
  }

  /** Whether a game between these holders is the one that was offered. */
  isFor(holders: Holders): boolean {
    // An optional field that is undefined must not tell them apart.
    const plain = (each: Holders): unknown => JSON.parse(JSON.stringify(each));
    return [this.plan.holders, this.holders].some((each) => isDeepStrictEqual(plain(each), plain(holders)));
  }

  /** Carries each guest's seats over to the game that has been made. */
  handOver(naming: Naming): void {
    const { book, holders } = this;
    for (const [guest, name] of this.seats.map(({ id }) => [this.guestAt(id), nameAt(holders, id)] as const)) {
      if (guest && name) giveName(book, guest, name, naming);
      // A name that is played at the host's screen tonight is no device's.
      else if (name) withdrawName(book, naming.campaign, name);
    }
    book.claims = {};
  }

  private claim(guest: Guest, name: string | null, seats: SeatId[]): void {
    guest.name = name;
    for (const id of seats) this.book.claims[id] = guest.id;
    this.book.claimed = { game: this.game.id, campaign: this.plan.campaign, at: Date.now() };
  }

  private claimantOf(seat: SeatId): Guest | undefined {
    return this.book.claims[seat] === undefined ? undefined : this.guestAt(seat);
  }
}
