// A saved game between people and the computer.
import { choiceFor } from '@engine/bot-seats';
import type { GameState } from '@engine/game';
import { Refusal, messageOf } from '@engine/refusal';
import { checkHolders } from '@engine/seating';
import { levelOf, type Choice, type Decision, type GameEvent, type GameTypes } from '@shared/play';
import type { Holder, Holders, SeatId, Side, Suggestion } from '@shared/play';
import type { Settings } from '@shared/settings';
import { orNull } from '../storage/failures';
import type { SavedGame } from '../storage/saved-game';
import { seatChange } from '../storage/seat-changes';
import { Autopilot } from './autopilot';
import type { Think } from './bots';
import { Consent } from './consent';
import { interventionsFor } from './interventions';
import { GuestLog, type Log } from './log';
import { MatchSession } from './match-session';
import { OrderBook } from './orders';
import type { Caller, Commands, Extras, SideView, TableControls } from './session';
import { Thinker } from './thinker';
import { Timekeeper } from './timekeeper';
import { recallWingmen } from './wingmen';

export interface GameServices {
  think: Think;
  /** Which choices are made for the person at a seat. */
  routineAt(seat: SeatId): Settings['routine'];
  onFault(error: unknown): void;
  /** The wall clock, in milliseconds. */
  now?: () => number;
}

type Person = Extract<Holder, { type: 'person' }>;

export class GameSession extends MatchSession {
  override readonly timekeeper?: Timekeeper;
  override readonly thinker: Thinker;
  private readonly orders: OrderBook;
  private readonly autopilot: Autopilot;
  private readonly guestLog: GuestLog;
  private readonly consent: Consent;
  private readonly rankings = new WeakMap<object, Map<SeatId, string[]>>();
  /** The round whose planning people have been let into. */
  private planningRound: number | null = null;

  override readonly commands: Commands = {
    choose: (choice, caller, table) => this.choose(choice, caller, table),
    intervene: ({ id }, caller, { check }) => {
      const { interventions, handovers = [] } = interventionsFor(this.branch, caller);
      const seats = [...interventions, ...handovers].find((listed) => listed.id === id)?.seats ?? [];
      this.match.intervene(seats.find((seat) => caller.holds(seat)) ?? seats[0] ?? '', id, check);
    },
    undo: (_nothing, caller, table) => this.consent.ask('undo', caller, table),
    redo: (_nothing, caller, table) => this.consent.ask('redo', caller, table),
    consent: ({ request, agrees }, caller, table) => this.consent.answer(request, agrees, caller, table),
    setFinish: ({ when }, caller, table) => this.timekeeperFor(caller).ask(when, caller, table),
    answerFinish: (answer, caller, table) => this.timekeeperFor(caller).answer(answer, caller, table),
    setOrders: ({ orders }, caller) => this.orders.amend(caller, orders),
    standIn: ({ seat, on }, caller) => {
      const { standIn: _was, ...person } = this.personAt(seat, caller);
      this.branch.setHolders({ ...this.branch.holders, [seat]: { ...person, ...(on && { standIn: 'cadet' }) } });
    },
    // The wish is the person's, so it covers every seat that they hold.
    muteOffers: ({ seat, on }, caller) => {
      const { name } = this.personAt(seat, caller);
      const holders = { ...this.branch.holders };
      for (const [id, holder] of Object.entries(holders)) {
        if (holder.type !== 'person' || holder.name !== name || !caller.holds(id)) continue;
        const { mutesOffers: _was, ...person } = holder;
        holders[id] = { ...person, ...(on && { mutesOffers: true }) };
      }
      this.branch.setHolders(holders);
    },
  };

  constructor(
    branch: SavedGame,
    private readonly services: GameServices,
  ) {
    super(branch);
    this.guestLog = new GuestLog(branch);
    this.orders = new OrderBook(branch);
    this.autopilot = new Autopilot(branch, services.routineAt, this.orders);
    this.thinker = new Thinker(branch, this.autopilot, services.think);
    this.consent = new Consent(branch, (to, table) => this.travel(to, table));
    const { clock } = this.game;
    this.timekeeper = clock && new Timekeeper(branch, clock, services.now ?? (() => Date.now()));
  }

  override get automatic(): SeatId | null {
    return this.thinker.next()?.seat ?? null;
  }

  override get isAsking(): boolean {
    return this.consent.open !== null;
  }

  override reviewRequest(table: TableControls): boolean {
    return this.consent.review(table);
  }

  override backOutUnlessShowable(head: number, table: TableControls): void {
    try {
      table.check(this.position.state);
    } catch (error) {
      this.travel(head, table);
      throw error;
    }
  }

  override logFor(caller: Caller): Log {
    return this.game.hasSideSecrets && !caller.isHost ? this.guestLog : super.logFor(caller);
  }

  override isForPeople(seat: SeatId): boolean {
    return this.branch.holders[seat]?.type === 'person';
  }

  /**
   * Rivals that answer at once plan before people are let in. People then keep their decisions, whoever else plans,
   * until the last of them commits. That is final, though the computer has yet to plan.
   */
  override decisionsFor(side: Side | null): Decision[] {
    const round = this.match.waiting.some(({ secret }) => secret) ? this.game.round(this.position.state) : null;
    const isPlanning = round !== null && this.match.waiting.some(({ seat }) => !this.levelAt(seat));
    if (this.automatic && (!isPlanning || round !== this.planningRound)) return [];
    this.planningRound = round;
    const { draft } = this.orders.follow(this.position.state, side);
    return this.match.decisions
      .filter(({ seat }) => !this.levelAt(seat))
      .map((open) => ({ ...(draft?.decisions.find(({ seat }) => seat === open.seat) ?? open), id: open.id }));
  }

  override viewFor(side: Side | null, state: GameState = this.position.state): SideView {
    return super.viewFor(side, this.orders.follow(state, side).draft?.state ?? state);
  }

  override ranked(decision: Decision, view: GameTypes['view']): Decision {
    const known = this.rankings.get(view) ?? new Map<SeatId, string[]>();
    this.rankings.set(view, known);
    try {
      if (!known.has(decision.seat)) known.set(decision.seat, this.game.preselect(view, decision));
    } catch (error) {
      // The decision can be made without it.
      this.services.onFault(error);
    }
    return { ...decision, ranking: known.get(decision.seat) };
  }

  override extrasFor(caller: Caller): Extras {
    const { match, position } = this;
    const { report } = this.orders.follow(position.state, caller.side);
    return {
      ...this.consent.shownTo(caller),
      ...interventionsFor(this.branch, caller),
      ...(report && !match.result && { orders: report }),
    };
  }

  override suggest(decision: Decision): Promise<Suggestion> {
    return this.thinker.suggest(decision);
  }

  override async takeStep({ check }: TableControls, isWanted: () => boolean): Promise<GameEvent[]> {
    const decision = this.thinker.next();
    if (!decision) return [];
    const move = this.levelAt(decision.seat) ? await this.thinker.moveFor(decision) : this.autopilot.moveFor(decision);
    if (!move || !isWanted()) return [];
    this.orders.tidy();
    try {
      return this.match.choose(choiceFor(decision, move), check, true).events;
    } catch (error) {
      throw error instanceof Refusal ? new Error(`The computer made an illegal choice: ${messageOf(error)}`) : error;
    }
  }

  /**
   * Does the slow part of a choice ahead of time: its rules, and the previews and ranking that follow for these sides.
   * Nothing is saved or sent, and whatever goes wrong is left for the real choice to meet.
   */
  rehearse(choice: Choice, sides: (Side | null)[]): void {
    orNull(() => {
      const state = this.match.rehearse(choice);
      const next = this.game.decisions(state).find(({ optional }) => !optional);
      for (const side of sides) {
        const { view } = this.viewFor(side, state);
        if (next && !this.levelAt(next.seat) && !next.secret) this.ranked(next, view);
      }
    });
  }

  /** Whoever takes over a side finds its planning behind the curtain. */
  reseat(holders: Holders, table: TableControls): void {
    // The standings go to those who held the seats at the end.
    if (this.match.result) throw this.refusal('The game is over, so its seats cannot change hands.');
    checkHolders(this.game, this.match.seats, holders);
    this.branch.reseat(holders);
    table.lowerCurtains();
  }

  /** For a change that cannot wait for the next round. */
  reseatNow(holders: Holders, table: TableControls): void {
    if (seatChange(this.branch, holders).note?.kind === 'promised')
      throw this.refusal("Nobody can change sides once a round's dials are being set.");
    this.reseat(holders, table);
  }

  private choose(choice: Choice, caller: Caller, table: TableControls): void {
    const { label } = this.match.seat(choice.seat);
    if (this.levelAt(choice.seat)) throw this.refusal(`The computer is playing ${label}.`);
    this.checkSeat(choice, caller);
    if (this.match.decisions.some((open) => open.seat === choice.seat && caller.hides(open)))
      throw this.refusal(`${label} is behind the curtain.`);
    this.orders.tidy();
    // Before, for a person who has taken a seat since the wingmen planned. After, for one who reopens their dials.
    recallWingmen(this.branch, choice.seat, table.check);
    // The match writes the choice to disk, through its `SavedGame`, before it moves on.
    this.match.choose(this.afterDraft(choice, caller.side, table), table.check);
    recallWingmen(this.branch, choice.seat, table.check);
  }

  /** Makes the seat's drafted move if the choice is on offer only after it, and aims the choice at what follows. */
  private afterDraft(choice: Choice, side: Side | null, { check }: TableControls): Choice {
    const { match } = this;
    const move = this.orders.follow(this.position.state, side).moves[choice.seat];
    const isAsked = ({ seat, id }: Decision) => seat === choice.seat && id === choice.decision;
    const offers = (open?: Decision) => open?.options.some(({ id }) => id === choice.option);
    const decision = match.decisions.find(isAsked);
    const needsDraft = !offers(decision) && offers(this.decisionsFor(side).find(isAsked));
    if (!move || !decision || !needsDraft || choice.payload !== undefined) return choice;
    match.choose(choiceFor(decision, move), check, true);
    return { ...choice, decision: match.decisions.find(({ seat }) => seat === choice.seat)?.id ?? choice.decision };
  }

  private travel(to: number, table: TableControls): void {
    this.branch.moveTo(to, table.check);
    this.planningRound = null;
    this.orders.hold();
    this.guestLog.forget();
    table.startEpoch();
  }

  private timekeeperFor(caller: Caller): Timekeeper {
    if (!this.timekeeper) throw this.refusal('This game has no finishing time.');
    if (!this.timekeeper.mayAsk(caller)) throw this.refusal('Only those still playing can change the finishing time.');
    return this.timekeeper;
  }

  private levelAt(seat: SeatId) {
    return levelOf(this.branch.holders[seat]);
  }

  private personAt(seat: SeatId, caller: Caller): Person {
    const { label } = this.match.seat(seat);
    const holder = this.branch.holders[seat];
    if (holder?.type !== 'person') throw this.refusal(`${label} belongs to the computer.`);
    this.checkSeat({ seat }, caller);
    return holder;
  }
}
