// Pointing at a place on the table for one's own side. It is no part of the game, so nothing of it is saved.
import type { Point } from '@shared/geometry/plane';
import { peopleAt, type SeatId } from '@shared/play';
import { listed } from '@shared/words';
import type { Feed } from './feed';
import type { Session } from './session';
import type { Viewer } from './viewer';

/** A seat may point this many times in this many milliseconds. */
const MOST = 4;
const SPAN = 4_000;

export class Pointing {
  private readonly times = new Map<SeatId, number[]>();

  constructor(private readonly session: Session) {}

  /** Sends it to each screen that is being shown this side's secrets, the pointer's own among them. */
  point(pointer: Viewer, at: Point, feeds: ReadonlyMap<Viewer, Feed>): void {
    const { session } = this;
    const { side } = pointer;
    const seats = session.branch.seats.flatMap((seat) => (seat.side === side && pointer.holds(seat.id) ? seat.id : []));
    const [seat] = seats;
    if (!session.game.hasSideSecrets) throw session.refusal(`${session.game.title} has no pointing.`);
    if (seat === undefined) throw session.refusal('Only a screen that shows one side can point for it.');
    const now = performance.now();
    const lately = this.times.get(seat)?.filter((time) => now - time < SPAN) ?? [];
    if (lately.length >= MOST) throw session.refusal('Wait a moment before you point again.');
    this.times.set(seat, [...lately, now]);
    const by = listed(peopleAt(seats, session.branch.holders));
    for (const [viewer, { send }] of feeds)
      if (viewer.side === side && !viewer.isProgram) send({ type: 'pointed', at, by, isOwn: viewer === pointer });
  }
}
