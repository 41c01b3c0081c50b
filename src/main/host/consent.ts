// Undo and redo between people on several screens. One that passes over another's choice waits until they have agreed.
import { Refusal } from '@engine/refusal';
import { peopleAt, type Reason, type SeatId } from '@shared/play';
import type { ConsentView, Update, Way } from '@shared/protocol/table';
import { listed } from '@shared/words';
import type { SavedGame } from '../storage/saved-game';
import type { Caller, TableControls } from './session';
import { choiceInWords, routeFor, type Route } from './undo';

/** In milliseconds: how long people have to answer, and how long one of them may be gone, as for a reload. */
const TIME_TO_ANSWER = 45_000;
const TIME_TO_RETURN = 5_000;
/** How many of a person's requests may come to nothing in one round. */
const TRIES = 3;

interface Request {
  id: number;
  way: Way;
  route: Route;
  /** The step that the game was at. */
  from: number;
  asker: Caller;
  askerSeats: SeatId[];
  by: string;
  about: string | null;
  /** The seats whose people have yet to agree. */
  awaited: SeatId[];
  askedAt: number;
  /** When all of those were last seen to be here. */
  allHereAt: number;
  outcome: string | null;
}

export class Consent {
  /** It is kept once it has ended, for its people to learn how. It is not saved, so a restart ends it. */
  private latest: Request | null = null;
  private fruitless: { round: number; seats: SeatId[] }[] = [];

  constructor(
    private readonly saved: SavedGame,
    private readonly travel: (to: number, table: TableControls) => void,
  ) {}

  get open(): Request | null {
    return this.latest?.outcome === null ? this.latest : null;
  }

  /** Goes there at once if nobody else need agree. */
  ask(way: Way, caller: Caller, table: TableControls): void {
    const route = this.routeFor(way, caller);
    if ('reason' in route) throw new Refusal(route);
    if (route.others.length === 0) return this.travel(route.to, table);
    if (this.open) throw this.refusal(`${this.open.by} has asked to ${this.open.way}, and is waiting for an answer.`);
    const awaited = [...new Set(route.others)];
    for (const seat of awaited) {
      const why = { screen: null, program: 'is a program and cannot be asked', nobody: 'is away' }[table.whoIsAt(seat)];
      if (why) throw this.refusal(`To ${way} that needs the consent of ${this.named([seat])}, who ${why}.`);
    }
    const askerSeats = this.saved.seats.flatMap(({ id }) => (caller.holds(id) ? id : []));
    const chooser = askerSeats.filter((seat) => seat === route.first.choice?.seat);
    const now = performance.now();
    this.latest = {
      id: (this.latest?.id ?? 0) + 1,
      way,
      route,
      from: this.saved.head,
      asker: caller,
      askerSeats,
      by: this.named(chooser.length > 0 ? chooser : askerSeats),
      about: choiceInWords(this.saved, route.first),
      awaited,
      askedAt: now,
      allHereAt: now,
      outcome: null,
    };
  }

  /** One answer speaks for everyone at the caller's screen. A no from the asker withdraws the request. */
  answer(id: number, agrees: boolean, caller: Caller, table: TableControls): void {
    this.review(table);
    const request = this.open;
    if (request?.id !== id) throw this.refusal('That request is no longer open.');
    const { route, by } = request;
    const own = route.others.filter((seat) => caller.holds(seat));
    if (own.length === 0 && (agrees || !request.askerSeats.some((seat) => caller.holds(seat))))
      throw this.refusal('That request is not yours to answer.');
    if (!agrees) return this.fail(request, own.length > 0 ? `${this.named(own)} said no.` : `${by} withdrew it.`);
    const awaited = request.awaited.filter((seat) => !own.includes(seat));
    if (awaited.length === 0) {
      this.travel(route.to, table);
      request.outcome = `${this.named(route.others)} agreed.`;
    }
    request.awaited = awaited;
  }

  /** Ends a request that can no longer be met, and says whether it has. */
  review(table: TableControls): boolean {
    const request = this.open;
    if (!request) return false;
    const { way, route, asker, awaited } = request;
    const now = performance.now();
    const away = awaited.filter((seat) => table.whoIsAt(seat) !== 'screen');
    if (away.length === 0) request.allHereAt = now;
    // The seats may have changed hands, or the game may no longer be friendly.
    const present = this.saved.head === request.from ? routeFor(way, this.saved, asker) : null;
    const isSame = present && 'to' in present && present.to === route.to && `${present.others}` === `${route.others}`;
    if (!isSame) this.fail(request, 'Play has moved on.');
    else if (now - request.allHereAt >= TIME_TO_RETURN) this.fail(request, `${this.named(away)} went away.`);
    else if (now - request.askedAt >= TIME_TO_ANSWER) this.fail(request, `${this.named(awaited)} did not answer.`);
    return !this.open;
  }

  shownTo(caller: Caller): Pick<Update, 'history' | 'consent'> {
    const [undo, redo] = [this.routeFor('undo', caller), this.routeFor('redo', caller)];
    const whyNot = (route: Route | Reason) => ('reason' in route ? route : null);
    const asked = (route: Route | Reason) => ('reason' in route ? [] : peopleAt(route.others, this.saved.holders));
    const asks = { undo: asked(undo), redo: asked(redo) };
    const consent = this.latest && this.viewOf(this.latest, caller);
    return {
      history: {
        whyNoUndo: whyNot(undo),
        whyNoRedo: whyNot(redo),
        ...(asks.undo.length + asks.redo.length > 0 && { asks }),
      },
      ...(consent && { consent }),
    };
  }

  private viewOf(request: Request, caller: Caller): ConsentView | null {
    const { id, way, by, about, route, askerSeats, awaited, outcome } = request;
    const holdsAny = (seats: SeatId[]) => seats.some((seat) => caller.holds(seat));
    const yours = route.others.filter((seat) => caller.holds(seat)).length;
    const role = holdsAny(awaited) ? 'asked' : holdsAny(askerSeats) ? 'asker' : 'onlooker';
    // A request about secret choices would tell others who had made some.
    if (role === 'onlooker' && yours === 0 && route.isSecret) return null;
    return { id, way, by, about, role, yours, awaited: peopleAt(awaited, this.saved.holders), outcome };
  }

  private routeFor(way: Way, caller: Caller): Route | Reason {
    const route = routeFor(way, this.saved, caller);
    if ('reason' in route || route.others.length === 0) return route;
    const tried = this.fruitless.filter(
      ({ round, seats }) => round === this.round && seats.some((id) => caller.holds(id)),
    );
    return tried.length < TRIES
      ? route
      : this.reason(`You have asked ${TRIES} times in vain, so wait for the next round.`);
  }

  private fail(request: Request, outcome: string): void {
    const { round } = this;
    request.outcome = outcome;
    this.fruitless = [...this.fruitless.filter((each) => each.round === round), { round, seats: request.askerSeats }];
  }

  private get round(): number {
    const { game, position } = this.saved.match;
    return game.round(position.state);
  }

  private named(seats: SeatId[]): string {
    return listed(peopleAt(seats, this.saved.holders));
  }

  private reason(reason: string): Reason {
    return { reason, rule: this.saved.match.game.tableRules.undo };
  }

  private refusal(reason: string): Refusal {
    return new Refusal(this.reason(reason));
  }
}
