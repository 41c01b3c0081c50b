// One screen or program at a table: its seats, and so whose secrets it may be shown.
import { SIDES, levelOf, type Decision, type SeatId, type Side } from '@shared/play';
import { boundIn } from '../storage/seat-changes';
import type { Caller, Session } from './session';

/** A guest's seats, which can change while they are at the table. */
export interface Claim {
  /** The same on each of the guest's connections. */
  guest: number;
  /** It draws nothing, so it needs no previews and takes no time. */
  isProgram: boolean;
  holds(seat: SeatId): boolean;
}

/** None makes a spectator. `all` is the host's screen, which people share: it has every person's seat that is not elsewhere. */
export type Seats = readonly SeatId[] | 'all' | Claim;

export class Viewer implements Caller {
  /** It is not saved, so whoever joins or comes back finds the curtain down. */
  private lifted: { side: Side; round: number } | null = null;

  constructor(
    private readonly session: Session,
    private readonly seats: Seats,
    private readonly isElsewhere: (seat: SeatId) => boolean = () => false,
  ) {}

  get isHost(): boolean {
    return this.seats === 'all';
  }

  get isProgram(): boolean {
    return this.seats !== 'all' && 'isProgram' in this.seats && this.seats.isProgram;
  }

  /** The host's screen is one only while every person is on a device of their own. */
  get isSpectator(): boolean {
    const ids = this.session.branch.seats.map(({ id }) => id);
    return !ids.some((id) => this.holds(id)) && (!this.isHost || ids.some(this.isElsewhere));
  }

  holds(seat: SeatId): boolean {
    const { seats } = this;
    if (!this.session.isForPeople(seat)) return false;
    if (seats === 'all') return !this.isElsewhere(seat);
    return 'holds' in seats ? seats.holds(seat) : seats.includes(seat);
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
    const own = this.session.decisionsFor(null).filter(({ seat, optional }) => !optional && this.holds(seat));
    const [first] = own;
    return first && own.every((decision) => this.hides(decision)) ? this.sideOf(first) : null;
  }

  hides(decision: Decision): boolean {
    if (!decision.secret || this.sideOf(decision) === this.side) return false;
    // Taking a commit back shows nothing, so a shared screen may do that while it waits for people elsewhere.
    const awaited = this.session.waiting.map(({ seat }) => seat);
    return !(decision.optional && awaited.some(this.isElsewhere) && !awaited.some((seat) => this.holds(seat)));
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
