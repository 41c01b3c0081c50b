import type { Choice, Decision, GameEvent, Level, Result, Seat, Side } from '@shared/play';
import type { StateValue } from 'xstate';
import type { Chance } from './chance';

/** A whole game at one decision, as plain JSON. */
export interface GameState<Context = unknown> {
  version: number;
  value: StateValue;
  context: Context;
}

export interface Step<Context = unknown> {
  state: GameState<Context>;
  events: GameEvent[];
}

export type BotMove = Pick<Choice, 'option' | 'payload'>;

/** Sees only what its seat sees. `view` is worked out on demand, since not every bot looks. */
export interface Bot<View = unknown, D extends Decision = Decision> {
  choose(situation: { decision: D; view: () => View; chance: Chance }): BotMove;
}

/** What `simulate --census` counts. */
export interface Census<Context = unknown> {
  /** Every card and ability. */
  features: string[];
  featureIn(event: GameEvent): string | null;
  /** A word for the way that a finished game ended. */
  endingOf(state: GameState<Context>): string;
}

/** All that the engine, the storage, the window and the command line know of a game. Bad input throws a `Refusal`. */
export interface Game<Context = unknown, View = unknown, D extends Decision = Decision> {
  id: string;
  title: string;
  /** The version of the states that it writes. */
  version: number;
  /** Each side hides things from the other, so nobody may hold seats on both. */
  hasSideSecrets: boolean;
  bots: Record<Level, Bot<View, D>>;
  census?: Census<Context>;

  /** The usual set-up for this many players in all, or for the usual number. `settings` are not yet checked. */
  defaultSetup(players?: number, settings?: Record<string, unknown>): unknown;
  seatsFor(setup: unknown): Seat[];
  start(setup: unknown, seed: number): Step<Context>;
  /** Empty only when the game is over. */
  decisions(state: GameState<Context>): D[];
  /** The engine has already checked that the decision is open and offers this option. */
  choose(state: GameState<Context>, choice: Choice): Step<Context>;
  result(state: GameState<Context>): Result | null;
  round(state: GameState<Context>): number;
  /** Null is a spectator, who sees no secret. */
  view(state: GameState<Context>, side: Side | null): View;
  /** Previews for the table. Made from a view, so that they cannot leak. */
  aids(view: View): unknown;
  answer(view: View, decisions: D[], question: unknown): unknown;
  /** Each invariant that this state breaks. */
  violations(state: GameState<Context>): string[];
}
