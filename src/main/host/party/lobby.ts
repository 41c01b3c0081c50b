// The seats of a game that has not begun. Nothing is secret yet, so guests may change their minds.
import type { Game } from '@engine/game';
import { checkHolders } from '@engine/seating';
import type { Holder, Holders, Seat, SeatId } from '@shared/play';
import type { Guest, GuestBook } from '../../storage/guest-book';
import { UNTAKEN, distinctName, isSameName, nameAt, seatsOf, type Stage } from './stage';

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
    const guests = this.seats.flatMap(({ id }) => this.guestAt(id) ?? []);
    const entries = this.seats.map(({ id }): [SeatId, Holder] => {
      const guest = this.guestAt(id);
      const planned = nameAt(this.plan.holders, id);
      const name = guest && (this.claimantOf(id) ? guest.name : planned);
      if (name) return [id, { type: 'person', name }];
      // Its person has taken another seat on their own device.
      const hasMoved = planned !== null && guests.some((each) => isSameName(each.name, planned));
      return [id, hasMoved ? UNTAKEN : (this.plan.holders[id] ?? UNTAKEN)];
    });
    return Object.fromEntries(entries);
  }

  /** A seat that has the name of one of the campaign's guests is theirs, unless they have picked another. */
  guestAt(seat: SeatId): Guest | undefined {
    const { campaign, holders } = this.plan;
    const name = nameAt(holders, seat);
    const claimant = this.claimantOf(seat);
    if (claimant || campaign === null || name === null) return claimant;
    const regular = this.book.guests.find(({ names, isWatching }) => names[campaign] === name && !isWatching);
    return this.seats.some(({ id }) => this.claimantOf(id) === regular) ? undefined : regular;
  }

  isFree(seat: SeatId): boolean {
    return !this.guestAt(seat) && !this.plan.kept.includes(seat);
  }

  seat(guest: Guest, wanted: string, seats: SeatId[]): void {
    const { holders } = this;
    const others = this.seats.filter(({ id }) => !seats.includes(id) && !this.isFree(id) && this.guestAt(id) !== guest);
    const name = distinctName(
      wanted,
      others.map(({ id }) => nameAt(holders, id)),
    );
    const alone = this.seats.map(({ id }) => [id, seats.includes(id) ? { type: 'person', name } : UNTAKEN]);
    checkHolders(this.game, this.seats, Object.fromEntries(alone) as Holders);
    for (const seat of seatsOf(this, guest)) delete this.book.claims[seat];
    for (const seat of seats) this.book.claims[seat] = guest.id;
    guest.name = name;
  }

  unseat(seat: SeatId): void {
    const guest = this.guestAt(seat);
    if (!guest) return;
    const left = seatsOf(this, guest).filter((id) => id !== seat);
    for (const id of left) this.book.claims[id] = guest.id;
    delete this.book.claims[seat];
    // Their name would otherwise seat them again.
    guest.isWatching = left.length === 0;
  }

  private claimantOf(seat: SeatId): Guest | undefined {
    return this.book.guests.find(({ id }) => id === this.book.claims[seat]);
  }
}
