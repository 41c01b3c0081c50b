// One screen or program at a table: its seats, and so whose secrets it may be shown.
import { SIDES, levelOf, type Decision, type SeatId, type Side } from '@shared/play';
import { boundIn } from '../storage/seat-changes';
import type { Caller, Session } from './session';

/** None makes a spectator. `all` is the host's screen, which people share: it has whichever seats people hold at the time. */
export type Seats = readonly SeatId[] | 'all';

export class Viewer implements Caller {
  /** It is not saved, so whoever joins or comes back finds the curtain down. */
  private lifted: { side: Side; round: number } | null = null;

  constructor(
    private readonly session: Session,
    private readonly seats: Seats,
  ) {}

  get isHost(): boolean {
    return this.seats === 'all';
  }

  get isSpectator(): boolean {
    return this.seats.length === 0;
  }

  holds(seat: SeatId): boolean {
    return (this.seats === 'all' || this.seats.includes(seat)) && this.session.isForPeople(seat);
  }

  /** With seats on both sides the screen is public, except while the curtain is lifted for one of them. */
  get side(): Side | null {
    const { branch } = this.session;
    const held = branch.seats.filter(({ id }) => this.holds(id));
    const [side = null, other] = SIDES.filter((each) => held.some((seat) => seat.side === each));
    // Someone who gave up the other side in this round may still be at a shared screen, and could take it back.
    const hasRival = () => this.isHost && boundIn(branch, this.round).some((bound) => bound.side !== side);
    return side && (other || hasRival()) ? (this.lifted?.side ?? null) : side;
  }

  /** The side that must take the screen, when all that this viewer has to decide is hidden. */
  get curtain(): Side | null {
    const own = this.session.automatic ? [] : this.session.waiting.filter(({ seat }) => this.holds(seat));
    const [first] = own;
    return first && own.every((decision) => this.hides(decision)) ? this.sideOf(first) : null;
  }

  hides(decision: Decision): boolean {
    return decision.secret === true && this.sideOf(decision) !== this.side;
  }

  liftCurtain(): void {
    const side = this.curtain;
    if (side) this.lifted = { side, round: this.round };
  }

  lowerCurtain(): void {
    this.lifted = null;
  }

  /** It stays up only while a person here has a secret decision to make for that side, and only for one round. */
  lowerCurtainIfDone(): void {
    const { branch, waiting } = this.session;
    const isPlanning = (decision: Decision) =>
      decision.secret &&
      this.sideOf(decision) === this.lifted?.side &&
      this.holds(decision.seat) &&
      !levelOf(branch.holders[decision.seat]);
    if (this.lifted?.round !== this.round || !waiting.some(isPlanning)) this.lowerCurtain();
  }

  private get round(): number {
    return this.session.game.round(this.session.position.state);
  }

  private sideOf({ seat }: Decision): Side | null {
    return this.session.branch.seats.find(({ id }) => id === seat)?.side ?? null;
  }
}
