// The game under review, and what every part of the review asks of it.
import type { BotMove, Game, GameState } from '@engine/game';
import { Refusal } from '@engine/refusal';
import type { PlayedStep } from '@engine/reviewing';
import type { Decision, Holders, Seat, SeatId } from '@shared/play';
import { gameById } from '../games/registry';
import { itemAt, refuseIfDamaged } from '../storage/failures';
import { readTranscript, type Transcript } from '../storage/transcript';
import { outcomeOf, outlookOf, teamsOf, type Outlook } from './chances';

export class Subject {
  readonly game: Game;
  readonly holders: Holders;
  readonly lastShown: number;
  readonly steps: PlayedStep<GameState>[];
  readonly seats: Seat[];
  /** The first step at which the table is set. The model cannot read a table that half the ships have yet to reach. */
  readonly first: number;
  /** The bots' tables, kept for the whole review. */
  readonly memory = {};
  private readonly teams: Seat[][];

  constructor(transcript: Transcript) {
    this.game = gameById(transcript.game);
    ({ holders: this.holders, lastShown: this.lastShown } = transcript);
    this.steps = refuseIfDamaged(() => readTranscript(this.game, transcript));
    this.seats = this.lastView.seats;
    this.teams = teamsOf(this.seats, this.rules.sidesWin(this.lastView));
    this.first = this.steps.find(({ step }) => this.rules.isSettled(this.stateAt(step)))?.step ?? this.last;
  }

  get rules() {
    return this.game.chronicle.reviewing;
  }

  get last(): number {
    return this.steps.length - 1;
  }

  get lastView() {
    return this.game.view(this.stateAt(this.last), null);
  }

  at(step: number): PlayedStep<GameState> {
    return itemAt(this.steps, step);
  }

  stateAt(step: number): GameState {
    return refuseIfDamaged(() => this.at(step).state());
  }

  seat(id: SeatId): Seat {
    const seat = this.seats.find((each) => each.id === id);
    if (!seat) throw new Error(`The game has no seat "${id}".`);
    return seat;
  }

  outlook(state: GameState): Outlook {
    const result = this.game.result(state);
    if (result) return outcomeOf(this.teams, result);
    return outlookOf(this.teams, this.game.model.chances(state, this.memory));
  }

  /** Setting up has the chances that it led to, or even ones if the game ended first. */
  outlookAt(step: number): Outlook {
    if (step >= this.first) return this.outlook(this.stateAt(step));
    return this.first < this.last ? this.outlookAt(this.first) : outlookOf(this.teams, {});
  }

  /** Whether the graph has a point at this state, which came after one in `round`. */
  isAtRest(state: GameState, round: number): boolean {
    const { game, rules } = this;
    return game.result(state) !== null || game.round(state) !== round || rules.isSettled(state);
  }

  /** The seat's decision, if the rules as they now are allow the move. An old save's may not be. */
  decisionFor(state: GameState, seat: SeatId, move: BotMove): Decision | undefined {
    const decision = this.game.decisions(state).find((open) => open.seat === seat && !open.optional);
    const isForm = move.payload !== undefined;
    if (!decision?.[isForm ? 'forms' : 'options'].some(({ id }) => id === move.option)) return undefined;
    try {
      if (isForm) this.game.choose(state, { ...move, seat, decision: decision.id });
      return decision;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}
