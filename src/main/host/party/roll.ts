// Who is connected, and what they are asking for. None of it outlasts the app.
import type { Seat, SeatId } from '@shared/play';
import type { Guest } from '../../storage/guest-book';

export class Roll {
  readonly asks = new Map<Guest, { name: string; seats: SeatId[] }>();
  private readonly connections = new Map<Guest, number>();

  get present(): Guest[] {
    return [...this.connections.keys()];
  }

  isHere(guest: Guest): boolean {
    return this.connections.has(guest);
  }

  count(guest: Guest, change: 1 | -1): void {
    const count = (this.connections.get(guest) ?? 0) + change;
    if (count > 0) this.connections.set(guest, count);
    else this.connections.delete(guest);
  }

  asksOf(guest: Guest): SeatId[] {
    return this.asks.get(guest)?.seats ?? [];
  }

  /** Drops the asking for any seat but these. */
  keepAsksFor(seats: Seat[]): void {
    for (const [guest, ask] of this.asks)
      if (!ask.seats.every((seat) => seats.some(({ id }) => id === seat))) this.asks.delete(guest);
  }
}
