// One saved game on the one screen: who may see what, and which choices are made without a person.
import { botChance, choiceFor } from '@engine/bot-seats';
import type { GameState } from '@engine/game';
import type { Match } from '@engine/match';
import { Refusal, messageOf } from '@engine/refusal';
import type { Update } from '@shared/ipc';
import {
  SIDES,
  levelOf,
  peopleOn,
  type Choice,
  type Decision,
  type GameEvent,
  type Holder,
  type Holders,
  type SeatId,
  type Side,
} from '@shared/play';
import type { SavedGame, SavedGames } from '../storage/saved-games';
import type { Think } from './bot-thread';

/** One state as one side sees it. */
interface Picture {
  state: GameState;
  side: Side | null;
  view: unknown;
  aids: unknown;
}

export class Session {
  readonly id: number;
  private readonly match: Match;
  private holders: Holders;
  /** The side that the curtain was lifted for. It is not saved, so a resumed game opens behind the curtain. */
  private unveiled: Side | null = null;
  private unsent: GameEvent[];
  private latest: Picture | null = null;
  private isClosed = false;

  constructor(
    { id, match, holders }: SavedGame,
    private readonly store: SavedGames,
    private readonly think: Think,
  ) {
    this.id = id;
    this.match = match;
    this.holders = holders;
    this.unsent = store.log(id);
  }

  update(): Update {
    const { match } = this;
    const { view, aids } = this.picture(match.position.state);
    return {
      game: match.game.id,
      step: match.position.step,
      view,
      aids,
      holders: this.holders,
      decisions: this.shownDecisions(),
      automatic: this.nextAutomatic()?.seat ?? null,
      curtain: this.curtain(),
      result: match.result,
      events: this.unsent.splice(0),
    };
  }

  choose(choice: Choice): void {
    const { label } = this.match.seat(choice.seat);
    if (levelOf(this.holders[choice.seat])) throw new Refusal(`The computer is playing ${label}.`);
    if (this.match.decisions.some((open) => open.seat === choice.seat && this.isHidden(open))) {
      throw new Refusal(`${label} is behind the curtain.`);
    }
    this.apply(choice);
  }

  /** Makes automatic choices until one gives the table something to show. A request for an old step does nothing. */
  async advance(step: number): Promise<void> {
    const { match } = this;
    for (let at = step; at === match.position.step && this.unsent.length === 0; at++) {
      const decision = this.nextAutomatic();
      if (!decision) return;
      const level = levelOf(this.holders[decision.seat]);
      const move = level
        ? await this.think({
            game: match.game.id,
            level,
            decision,
            view: match.viewFor(decision.seat),
            chance: botChance(match),
          })
        : { option: this.unaskedAnswer(decision) ?? '' };
      // The game, or who holds the seat, may have changed while the bot thought.
      if (this.isClosed || at !== match.position.step || level !== levelOf(this.holders[decision.seat])) return;
      try {
        this.apply(choiceFor(decision, move));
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

  private personAt(seat: SeatId): Extract<Holder, { type: 'person' }> {
    const { label } = this.match.seat(seat);
    const holder = this.holders[seat];
    if (holder?.type !== 'person') throw new Refusal(`${label} belongs to the computer.`);
    return holder;
  }

  private changeHolders(changed: Holders): void {
    const holders = { ...this.holders, ...changed };
    this.store.setHolders(this.id, holders);
    this.holders = holders;
  }

  /** A state that cannot be shown is never saved, or the game could not be opened again. */
  private apply(choice: Choice): void {
    const { game, position } = this.match;
    const { state, events } = this.match.choose(choice, (next) => this.picture(next));
    this.unsent.push(...events);
    // A round can pass without a decision, and the next one's planning still starts behind the curtain.
    if (game.round(state) !== game.round(position.state)) this.unveiled = null;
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

  private picture(state: GameState): Picture {
    const { game } = this.match;
    const side = this.viewer();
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

  private nextAutomatic(): Decision | undefined {
    return this.match.waiting.find((decision) => levelOf(this.holders[decision.seat]) ?? this.unaskedAnswer(decision));
  }

  /** Computers plan first, so that a person sees their teammates' dials and is warned about them. */
  private shownDecisions(): Decision[] {
    return this.nextAutomatic() ? [] : this.peoplesDecisions().filter((decision) => !this.isHidden(decision));
  }

  private curtain(): Side | null {
    const waiting = this.nextAutomatic() ? [] : this.match.waiting;
    const [first] = waiting;
    return first && waiting.every((decision) => this.isHidden(decision)) ? this.sideOf(first) : null;
  }
}
