// One saved game on the one screen: who may see what, and which choices are made without a person.
import { choiceFor } from '@engine/bot-seats';
import type { BotMove, GameState } from '@engine/game';
import type { Match, Position, Vet } from '@engine/match';
import { Refusal, messageOf } from '@engine/refusal';
import { checkHolders } from '@engine/seating';
import type { Update } from '@shared/ipc';
import {
  SIDES,
  levelOf,
  peopleOn,
  withoutOrders,
  type Choice,
  type Decision,
  type GameEvent,
  type Holder,
  type Holders,
  type SeatId,
  type Side,
  type Suggestion,
} from '@shared/play';
import type { SavedGame } from '../storage/saved-game';
import type { SavedGames } from '../storage/saved-games';
import { botRequest, type Think } from './bot-thread';
import { OrderBook, keepingOrders } from './orders';
import { suggestionFor } from './suggestions';
import { redoRoute, undoRoute, type Route } from './undo';

/** One state as one side sees it. */
interface Picture {
  state: GameState;
  side: Side | null;
  view: unknown;
  aids: unknown;
}

export class Session {
  /** The side that the curtain was lifted for. It is not saved, so a resumed game opens behind the curtain. */
  private unveiled: Side | null = null;
  private unsent: GameEvent[] = [];
  /** The window has no log yet, or one that undo has outdated. */
  private needsLog = true;
  private latest: Picture | null = null;
  private isClosed = false;
  private readonly orders: OrderBook;

  constructor(
    readonly branch: SavedGame,
    private readonly store: SavedGames,
    private readonly think: Think,
  ) {
    this.orders = new OrderBook(branch);
  }

  private get match(): Match {
    return this.branch.match;
  }

  private get holders(): Holders {
    return this.branch.holders;
  }

  update(): Update {
    const { match, branch } = this;
    const { view, aids } = this.picture(match.position.state);
    const undo = undoRoute(branch, this.viewer());
    const log = this.needsLog ? branch.shownLog() : { from: null, events: this.unsent };
    const { report } = this.orders.follow(match.position.state, this.viewer());
    const update = {
      game: match.game.id,
      save: { branch: branch.id, campaign: branch.campaignId, isFriendly: branch.isFriendly },
      step: match.position.step,
      events: log.events,
      logFrom: log.from,
      view,
      aids,
      holders: withoutOrders(this.holders),
      decisions: this.shownDecisions(),
      automatic: this.nextAutomatic()?.seat ?? null,
      curtain: this.curtain(),
      result: match.result,
      history: { whyNoUndo: 'reason' in undo ? undo.reason : null, canRedo: branch.head !== branch.tip },
      interventions: match.game.rights.list(match.position.state).filter(({ seats }) => this.personAmong(seats)),
      replay: null,
      ...(report !== undefined && match.position.step > 0 && !match.result && { orders: report }),
    };
    [this.needsLog, this.unsent] = [false, []];
    return update;
  }

  spectate(): Pick<Update, 'view' | 'aids'> {
    const view = this.match.viewFor(null);
    return { view, aids: this.match.game.aids(view) };
  }

  choose(choice: Choice): void {
    const { label } = this.match.seat(choice.seat);
    if (levelOf(this.holders[choice.seat])) throw new Refusal(`The computer is playing ${label}.`);
    if (this.match.decisions.some((open) => open.seat === choice.seat && this.isHidden(open))) {
      throw new Refusal(`${label} is behind the curtain.`);
    }
    const ready = this.afterDraft(choice);
    this.apply((vet) => this.match.choose(ready, vet));
  }

  /** Gives or withdraws standing orders, for the side whose secrets are on the screen. */
  setOrders(orders: unknown): void {
    this.orders.amend(this.viewer(), orders);
  }

  intervene(id: string): void {
    const { match } = this;
    const right = match.game.rights.list(match.position.state).find((listed) => listed.id === id);
    this.apply((vet) => match.intervene(this.personAmong(right?.seats ?? []) ?? '', id, vet));
  }

  undo(): void {
    this.travel(undoRoute(this.branch, this.viewer()));
  }

  redo(): void {
    this.travel(redoRoute(this.branch));
  }

  /** Whoever takes over a side finds its planning behind the curtain. */
  reseat(holders: Holders): void {
    // The standings go to those who held the seats at the end.
    if (this.match.result) throw new Refusal('The game is over, so its seats cannot change hands.');
    checkHolders(this.match.game, this.match.seats, holders);
    this.branch.setHolders(keepingOrders(this.holders, holders));
    this.unveiled = null;
  }

  /** Makes automatic choices until one gives the table something to show. A request for an old step does nothing. */
  async advance(step: number): Promise<void> {
    const { match } = this;
    for (let at = step; at === match.position.step && this.unsent.length === 0; at++) {
      const decision = this.nextAutomatic();
      if (!decision) return;
      const level = levelOf(this.holders[decision.seat]);
      const move = level ? await this.think(botRequest(match, decision, level)) : this.unaskedMove(decision);
      // The game, or who holds the seat, may have changed while the bot thought.
      if (
        !move ||
        this.isClosed ||
        match !== this.match ||
        at !== match.position.step ||
        level !== levelOf(this.holders[decision.seat])
      )
        return;
      try {
        this.apply((vet) => match.choose(choiceFor(decision, move), vet, true));
      } catch (error) {
        throw error instanceof Refusal ? new Error(`The computer made an illegal choice: ${messageOf(error)}`) : error;
      }
    }
  }

  /** Drops the move of a bot that is still thinking, which would be saved behind the back of the game's next session. */
  close(): void {
    this.isClosed = true;
    this.unveiled = null;
  }

  liftCurtain(): void {
    this.unveiled = this.curtain() ?? this.unveiled;
  }

  setStandIn(seat: SeatId, on: boolean): void {
    const { standIn: _was, ...person } = this.personAt(seat);
    this.changeHolders({ [seat]: { ...person, ...(on && { standIn: 'cadet' }) } });
    this.dropCurtainIfDone();
  }

  /** The wish is the person's, so it covers every seat that they hold. */
  muteOffers(seat: SeatId, on: boolean): void {
    const { name } = this.personAt(seat);
    const changed: Holders = {};
    for (const [id, holder] of Object.entries(this.holders)) {
      if (holder.type !== 'person' || holder.name !== name) continue;
      const { mutesOffers: _was, ...person } = holder;
      changed[id] = { ...person, ...(on && { mutesOffers: true }) };
    }
    this.changeHolders(changed);
  }

  answer(question: unknown): unknown {
    return this.match.game.answer(this.picture(this.match.position.state).view, this.shownDecisions(), question);
  }

  /** Only for a decision that is on the screen, so that advice never shows what is behind the curtain. */
  suggest(seat: SeatId, id: string): Promise<Suggestion> {
    const decision = this.shownDecisions().find((open) => open.seat === seat && open.id === id && !open.optional);
    if (!decision) throw new Refusal('That decision is no longer open.');
    return suggestionFor(this.match, decision, this.think);
  }

  private personAt(seat: SeatId): Extract<Holder, { type: 'person' }> {
    const { label } = this.match.seat(seat);
    const holder = this.holders[seat];
    if (holder?.type !== 'person') throw new Refusal(`${label} belongs to the computer.`);
    return holder;
  }

  private changeHolders(changed: Holders): void {
    this.branch.setHolders({ ...this.holders, ...changed });
  }

  private personAmong(seats: SeatId[]): SeatId | undefined {
    return seats.find((seat) => this.holders[seat]?.type === 'person');
  }

  /** Makes the seat's drafted move if the choice is on offer only after it, and aims the choice at what follows. */
  private afterDraft(choice: Choice): Choice {
    const { match } = this;
    const move = this.orders.follow(match.position.state, this.viewer()).moves[choice.seat];
    const isAsked = ({ seat, id }: Decision) => seat === choice.seat && id === choice.decision;
    const offers = (open?: Decision) => open?.options.some(({ id }) => id === choice.option);
    const decision = match.decisions.find(isAsked);
    const needsDraft = !offers(decision) && offers(this.shownDecisions().find(isAsked));
    if (!move || !decision || !needsDraft || choice.payload !== undefined) return choice;
    this.apply((vet) => match.choose(choiceFor(decision, move), vet, true));
    return { ...choice, decision: match.decisions.find(({ seat }) => seat === choice.seat)?.id ?? choice.decision };
  }

  private travel(route: Route): void {
    if ('reason' in route) throw new Refusal(route.reason);
    this.move((vet) => this.branch.moveTo(route.to, vet));
    this.needsLog = true;
    this.orders.hold();
  }

  private apply(step: (vet: Vet) => Position): void {
    this.move((vet) => this.unsent.push(...step(vet).events));
  }

  /** A state that cannot be shown is never saved, or the game could not be opened again. */
  private move(change: (vet: Vet) => unknown): void {
    const round = () => this.match.game.round(this.match.position.state);
    const before = round();
    change((next) => this.picture(next));
    // A round can pass without a decision, and the next one's planning still starts behind the curtain.
    if (round() !== before) this.unveiled = null;
    this.dropCurtainIfDone();
  }

  private dropCurtainIfDone(): void {
    const isPlanning = (decision: Decision) => decision.secret && this.sideOf(decision) === this.unveiled;
    if (!this.peoplesDecisions().some((decision) => !decision.optional && isPlanning(decision))) this.unveiled = null;
  }

  private sideOf({ seat }: Decision): Side {
    return this.match.seat(seat).side;
  }

  private sidesWithPeople(): Side[] {
    return SIDES.filter((side) => peopleOn(side, this.match.seats, this.holders).length > 0);
  }

  /** With people on both sides the screen is public, except while the curtain is lifted for one of them. */
  private viewer(): Side | null {
    const sides = this.sidesWithPeople();
    return sides.length > 1 ? this.unveiled : (sides[0] ?? null);
  }

  private picture(actual: GameState): Picture {
    const { game } = this.match;
    const side = this.viewer();
    const state = this.orders.follow(actual, side).draft?.state ?? actual;
    if (this.latest?.state !== state || this.latest.side !== side) {
      const view = game.view(state, side);
      this.latest = { state, side, view, aids: game.aids(view) };
    }
    return this.latest;
  }

  private isHidden(decision: Decision): boolean {
    return decision.secret === true && this.sideOf(decision) !== this.viewer();
  }

  private peoplesDecisions(): Decision[] {
    return this.match.decisions.filter((decision) => !levelOf(this.holders[decision.seat]));
  }

  /** The option that a person's own settings take for them, if any. */
  private unaskedAnswer({ seat, routine, offer }: Decision): string | undefined {
    if (routine && this.store.settings.routine[routine.kind]) return routine.option;
    const holder = this.holders[seat];
    const isMuted = offer && holder?.type === 'person' && holder.mutesOffers && levelOf(this.holders[offer.from]);
    return isMuted ? offer.refusal : undefined;
  }

  /** Orders come first, so that a routine never takes the place of what a person has ordered. */
  private unaskedMove(decision: Decision): BotMove | undefined {
    const side = decision.secret ? null : this.sideOf(decision);
    const ordered = this.orders.follow(this.match.position.state, side).moves[decision.seat];
    const option = this.unaskedAnswer(decision);
    return ordered ?? (option === undefined ? undefined : { option });
  }

  private nextAutomatic(): Decision | undefined {
    return this.match.waiting.find((decision) => levelOf(this.holders[decision.seat]) ?? this.unaskedMove(decision));
  }

  /** Computers plan first, so that a person sees their teammates' dials and is warned about them. */
  private shownDecisions(): Decision[] {
    if (this.nextAutomatic()) return [];
    const { draft } = this.orders.follow(this.match.position.state, this.viewer());
    return this.peoplesDecisions()
      .filter((decision) => !this.isHidden(decision))
      .map((open) => ({ ...(draft?.decisions.find(({ seat }) => seat === open.seat) ?? open), id: open.id }));
  }

  private curtain(): Side | null {
    const waiting = this.nextAutomatic() ? [] : this.match.waiting;
    const [first] = waiting;
    return first && waiting.every((decision) => this.isHidden(decision)) ? this.sideOf(first) : null;
  }
}
