import {
  choiceSchema,
  type Choice,
  type Decision,
  type GameEvent,
  type GameTypes,
  type Result,
  type Seat,
} from '@shared/play';
import { z } from 'zod';
import type { Chance } from './chance';
import type { Game, GameState, Step } from './game';
import { Refusal, parseOrRefuse } from './refusal';

/** A game after `step` choices, and what the last of them caused. */
export interface Position {
  step: number;
  choice: Choice | null;
  state: GameState;
  events: GameEvent[];
}

/** What undo needs to know of a choice. */
export interface Marks {
  /** It rolled, drew or turned up something, or answered an offer. */
  reveals: boolean;
  isSecret: boolean;
  /** A bot or a routine made it. */
  isAutomatic: boolean;
}

export const UNMARKED: Marks = { reveals: false, isSecret: false, isAutomatic: false };

/** Stores a position for good, or throws. */
export type Recorder = (position: Position, marks: Marks) => void;

/** Sees the new state before it is recorded, and stops the choice by throwing. */
export type CheckBeforeSave = (state: GameState) => unknown;

/** Most choices have no payload, and zod can compile a schema only without one. */
const bareChoiceSchema = z.compile(choiceSchema.omit({ payload: true }));

/** The decision named by a choice that was made outside any. */
export const TABLE = 'table';

export interface Origin {
  game: Game;
  setup: unknown;
  seed: number;
  /** Takes over from the seed once the table is laid, and shuffles the decks again. */
  chance?: Chance;
  /** The bots' `memory`, for whoever plays many games and would share it between them. */
  botMemory?: object;
}

export function openingPosition({ game, setup, seed, chance }: Origin): Position {
  const { state, events } = game.start(setup, seed);
  return { step: 0, choice: null, state: chance ? game.hidden.withFreshChance(state, { ...chance }) : state, events };
}

/** One game in play. It moves on only once a choice has been checked, resolved and recorded. */
export class Match {
  readonly game: Game;
  readonly seed: number;
  readonly botMemory: object;
  readonly seats: Seat[];
  position: Position;
  decisions: Decision[];
  private rehearsed: { from: Position; choice: string; step: Step } | undefined;

  constructor(
    origin: Origin,
    position = openingPosition(origin),
    private readonly record?: Recorder,
    /** Sees each rehearsed position, so that the recorder can get ready for it. */
    private readonly foresee?: (position: Position) => void,
  ) {
    this.game = origin.game;
    this.seed = origin.seed;
    this.botMemory = origin.botMemory ?? {};
    this.seats = origin.game.seatsFor(origin.setup);
    this.position = position;
    this.decisions = origin.game.decisions(position.state);
  }

  get result(): Result | null {
    return this.game.result(this.position.state);
  }

  /** The decisions that hold the game up. */
  get waiting(): Decision[] {
    return this.decisions.filter((decision) => !decision.optional);
  }

  seat(id: string): Seat {
    const seat = this.seats.find((candidate) => candidate.id === id);
    if (!seat) throw new Refusal(`This game has no seat "${id}".`);
    return seat;
  }

  viewFor(seat: string | null): GameTypes['view'] {
    return this.game.view(this.position.state, seat === null ? null : this.seat(seat).side);
  }

  choose(input: unknown, check?: CheckBeforeSave, isAutomatic = false): Position {
    const { choice, decision } = this.validate(input);
    return this.commit(
      choice,
      this.rehearsedStep(choice) ?? this.game.choose(this.position.state, choice),
      // Otherwise offer, undo and offer again would find the other player's lowest price.
      { reveals: decision.offer !== undefined, isSecret: decision.secret ?? false, isAutomatic },
      check,
    );
  }

  /** Works out where a choice would lead, and keeps that in case it is the next one made. The game does not move. */
  rehearse(input: unknown): GameState {
    const { choice } = this.validate(input);
    const step = this.rehearsedStep(choice) ?? this.game.choose(this.position.state, choice);
    this.rehearsed = { from: this.position, choice: JSON.stringify(choice), step };
    this.foresee?.({ step: this.position.step + 1, choice, ...step });
    return step.state;
  }

  /** Concedes, or the like. It takes a step as a choice does. */
  intervene(seat: string, id: string, check?: CheckBeforeSave): Position {
    const { rights } = this.game;
    const { state } = this.position;
    if (!rights.list(state).some((right) => right.id === id && right.seats.includes(seat)))
      throw this.outOfTurn('That cannot be done now.');
    return this.commit({ seat, decision: TABLE, option: id }, rights.apply(state, id), UNMARKED, check);
  }

  /** Says that the finishing time has come, or that it no longer has. The step is nobody's, so any seat will do. */
  callTime(isUp: boolean, check?: CheckBeforeSave): void {
    const [step, [seat]] = [this.game.clock?.callTime(this.position.state, isUp), this.seats];
    if (!step || !seat) throw new Error('This game keeps no time.');
    const choice = { seat: seat.id, decision: TABLE, option: isUp ? 'time-up' : 'more-time' };
    this.commit(choice, step, { ...UNMARKED, isAutomatic: true }, check);
  }

  /** Gives the game new dice and shuffles its unseen cards, in a step that changes nothing else. */
  redraw(choice: Choice, chance: Chance, marks: Marks): void {
    this.commit(choice, { state: this.game.hidden.withFreshChance(this.position.state, chance), events: [] }, marks);
  }

  private rehearsedStep(choice: Choice): Step | undefined {
    const { rehearsed } = this;
    return rehearsed?.from === this.position && rehearsed.choice === JSON.stringify(choice)
      ? rehearsed.step
      : undefined;
  }

  private outOfTurn(reason: string): Refusal {
    return new Refusal({ reason, rule: this.game.tableRules.outOfTurn });
  }

  private commit(choice: Choice, step: Step, marks: Marks, check?: CheckBeforeSave): Position {
    const next = { step: this.position.step + 1, choice, state: step.state, events: step.events };
    const decisions = this.game.decisions(next.state);
    if (!this.game.result(next.state) && !decisions.some((decision) => !decision.optional)) {
      throw new Error('The game would be left with nothing to decide.');
    }
    check?.(next.state);
    this.record?.(next, { ...marks, reveals: marks.reveals || this.game.chronicle.reveals(this.position.state, step) });
    this.position = next;
    this.decisions = decisions;
    return next;
  }

  private validate(input: unknown): { choice: Choice; decision: Decision } {
    const schema = 'payload' in Object(input) ? choiceSchema : bareChoiceSchema;
    const choice = parseOrRefuse<Choice>(schema, input, 'That choice');
    if (this.result) throw this.outOfTurn('The game is over.');
    const seat = this.seat(choice.seat);
    const decision = this.decisions.find((open) => open.seat === seat.id && open.id === choice.decision);
    if (!decision) {
      const hasAnother = this.decisions.some((open) => open.seat === seat.id);
      throw this.outOfTurn(
        hasAnother ? 'That decision is no longer open.' : `${seat.label} has nothing to decide now.`,
      );
    }

    const isChosen = ({ id }: { id: string }) => id === choice.option;
    const barred = decision.barred.find(isChosen);
    if (decision.forms.some(isChosen)) {
      if (choice.payload === undefined) throw new Refusal(`"${choice.option}" needs a payload.`);
    } else if (decision.options.some(isChosen)) {
      if (choice.payload !== undefined) throw new Refusal(`"${choice.option}" takes no payload.`);
    } else {
      if (barred) throw new Refusal({ reason: `${barred.label}: ${barred.reason}`, rule: barred.rule });
      throw this.outOfTurn(`"${choice.option}" is not one of the options.`);
    }
    return { choice, decision };
  }
}
