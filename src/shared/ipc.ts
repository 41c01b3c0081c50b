// Every message between the window and the main process. The window asks; the main process validates and replies.
import { z } from 'zod';
import { MAX_SEED, ROUTINES, choiceSchema, holderSchema } from './play';
import type { Decision, GameEvent, Holders, Result, Seat, SeatId, Side } from './play';

export const CHANNEL = 'yavin';

export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

export const settingsSchema = z.strictObject({
  pace: z.enum(PACES),
  /** Which kinds of routine choice are made for a person. */
  routine: z.record(z.enum(ROUTINES), z.boolean()),
});
export type Settings = z.infer<typeof settingsSchema>;
export const DEFAULT_SETTINGS: Settings = { pace: 'normal', routine: { order: true, turrets: true, dice: true } };

const name = z.string().min(1).max(80);
const nothing = z.strictObject({});

export const requestSchemas = {
  home: nothing,
  saveSettings: settingsSchema,
  seats: z.strictObject({ game: name, setup: z.json() }),
  newGame: z.strictObject({
    game: name,
    setup: z.json(),
    holders: z.record(name, holderSchema),
    seed: z.int().min(0).max(MAX_SEED).optional(),
  }),
  openGame: z.strictObject({ id: z.int().positive() }),
  closeGame: nothing,
  choose: choiceSchema,
  /** Lets the computer and the routine play on from `step`. The window paces the game by when it asks. */
  advance: z.strictObject({ step: z.int().nonnegative() }),
  liftCurtain: nothing,
  standIn: z.strictObject({ seat: name, on: z.boolean() }),
  muteOffers: z.strictObject({ seat: name, on: z.boolean() }),
  ask: z.strictObject({ question: z.json() }),
};
export type Method = keyof typeof requestSchemas;
export type Request<M extends Method> = z.infer<(typeof requestSchemas)[M]>;

export interface GameSummary {
  id: number;
  game: string;
  round: number;
  players: string[];
  playedAt: string;
}

/** All that the window shows of a game at one decision. */
export interface Update<View = unknown, Aids = unknown, D = Decision, E = GameEvent> {
  game: string;
  step: number;
  /** Since the previous update; the whole log when a game is opened. */
  events: E[];
  view: View;
  aids: Aids;
  holders: Holders;
  /** What the people at this screen can decide now. */
  decisions: D[];
  /** The seat whose choice `advance` would make next, if any. */
  automatic: SeatId | null;
  /** The side that must take the screen before its secret decisions are shown. */
  curtain: Side | null;
  result: Result | null;
}

export interface Responses {
  /** `openGame` is the game that was on the table when the window last loaded, so that a reload returns to it. */
  home: { resumable: GameSummary | null; openGame: number | null; settings: Settings };
  saveSettings: null;
  seats: Seat[];
  newGame: Update;
  openGame: Update;
  closeGame: null;
  choose: Update;
  advance: Update;
  liftCurtain: Update;
  standIn: Update;
  muteOffers: Update;
  ask: unknown;
}

/** A refusal is the asker's mistake and a fault is the program's. Neither changes anything. */
export type Failure = { ok: false; kind: 'refusal' | 'fault'; message: string };
export type Reply<T> = { ok: true; value: T } | Failure;

export interface Bridge {
  request<M extends Method>(method: M, params: Request<M>): Promise<Reply<Responses[M]>>;
}
