// What a game tells a review, which itself knows no game.
import type { Advice, Choice, GameEvent, GameTypes, SeatId } from '@shared/play';
import type { Contender, PlayerDebrief, TurningPoint } from '@shared/review';

type Move = Pick<Choice, 'option' | 'payload'>;

/** The move alone, without whatever else a choice or a piece of advice holds. */
export const moveIn = ({ option, payload }: Move): Move => (payload === undefined ? { option } : { option, payload });

/** One step of a saved game, in the newest version. */
export interface PlayedStep<State, Event = GameEvent> {
  step: number;
  round: number;
  /** Null for the opening. */
  choice: Choice | null;
  isAutomatic: boolean;
  events: Event[];
  /** It is unpacked on demand, since a long game's states would fill the memory. */
  state(): State;
}

/** Several secret choices of one seat, taken as the one move that they came to. */
export interface Plan<State> {
  seat: SeatId;
  move: Move;
  /** What the seat could see when it settled on the plan, with the plan itself taken back. */
  state: State;
  /** The same with its teammates' final plans, if they changed any after it. */
  asFlown?: State;
  /** The steps at which it could first be made, at which it was, and by which it had been carried out. */
  opened: number;
  made: number;
  until: number;
}

export type Comparison = Pick<TurningPoint, 'about' | 'chosen' | 'better'>;

/** A seat's chance of winning at a step. */
export type ChanceAt = (step: number, seat: SeatId) => number;

export interface Reviewing<T extends GameTypes, State> {
  contenders(view: T['view']): Omit<Contender, 'luck' | 'choices'>[];
  /** A side wins or loses as one. */
  sidesWin(view: T['view']): boolean;
  /** The table has been set and no roll is still working itself out, so it shows how things stand. */
  isSettled(state: State): boolean;
  /** A die was rolled or a card drawn between the two. */
  wasRandom(before: State, after: State): boolean;
  plans?(steps: PlayedStep<State, T['event']>[]): Plan<State>[];
  /** Puts moves into words and shapes. `better` is null in the answer too if it is really the same move. */
  compare(view: T['view'], decision: T['decision'], chosen: Move, better: Advice | null): Comparison;
  /** Goes through the game once, and gives the way to sum up any of its seats together. */
  debrief(
    steps: PlayedStep<State, T['event']>[],
    chanceAt: ChanceAt,
  ): (seats: SeatId[]) => Pick<PlayerDebrief, 'figures' | 'highlights' | 'pilots'>;
}
