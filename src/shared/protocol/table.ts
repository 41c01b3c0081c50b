// What anyone at a table may ask, and what they are sent. Every call is checked against its caller's seats.
import { z } from 'zod';
import type { Recap } from '../campaigns';
import type { Attempt } from '../challenges';
import { timeOfDaySchema, type Clock } from '../clock';
import type { Point } from '../geometry/plane';
import type { LessonPage } from '../lesson';
import { choiceSchema } from '../play';
import type { GameEvent, GameTypes, Holders, Reason, Result, SeatId, Side, Suggestion } from '../play';
import type { ReviewState } from '../review';
import type { Settings } from '../settings';
import type { Intervention, Story } from '../story';

const name = z.string().min(1).max(200);
const count = z.int().nonnegative();
const nothing = z.strictObject({});
/** In millimetres, and further than any table reaches. */
const coordinate = z.number().min(-10_000).max(10_000);

/**
 * How much of a table's log a viewer has: its steps up to `step`, and its notes up to the one with the id `note`.
 * A guest's steps leave out secret choices. Undo starts a new `epoch`, since step numbers and decision ids then come round again.
 */
const cursorSchema = z.strictObject({ epoch: count, step: count, note: count });
export type Cursor = z.infer<typeof cursorSchema>;

/** Each changes the table. It is sent with an id and an epoch, so that a repeat counts once and a stale one not at all. */
export const commandSchemas = {
  choose: choiceSchema,
  /** Concedes, or the like. */
  intervene: z.strictObject({ id: name }),
  /** Where one passes over the choices of people on other screens, it asks them first. */
  undo: nothing,
  redo: nothing,
  /** Answers such a request. A no from whoever made it withdraws it. */
  consent: z.strictObject({ request: count, agrees: z.boolean() }),
  /** A time of day on the host's clock, so many minutes more, or no finishing time. A guest's is only a proposal. */
  setFinish: z.strictObject({ when: z.union([timeOfDaySchema, z.int().min(1).max(240), z.null()]) }),
  answerFinish: z.strictObject({ proposal: count, agrees: z.boolean() }),
  /** Shows the caller's side a place on the table. It changes nothing, so its epoch does not matter. */
  point: z.strictObject({ x: coordinate, y: coordinate }),
  liftCurtain: nothing,
  standIn: z.strictObject({ seat: name, on: z.boolean() }),
  muteOffers: z.strictObject({ seat: name, on: z.boolean() }),
  /** The game gives them their shape. */
  setOrders: z.strictObject({ orders: z.json() }),
  /** Turns the lesson's page, when it asks for nothing but reading. */
  lessonNext: nothing,
};
export type CommandName = keyof typeof commandSchemas;
export type CommandParams<Name extends CommandName> = z.infer<(typeof commandSchemas)[Name]>;

export interface Command<Name extends CommandName = CommandName> {
  id: string;
  epoch: number;
  name: Name;
  params: CommandParams<Name>;
}

export const tableSchemas = {
  ...commandSchemas,

  /** Asks for the table. With a cursor, only the log past it is sent. */
  join: z.strictObject({ cursor: cursorSchema.optional() }),
  /** Says that an update has been played to its end. The table does not wait for a hidden screen. */
  shown: z.strictObject({ cursor: cursorSchema, isHidden: z.boolean() }),

  /** A preview or a measurement. The game gives the question its shape. */
  ask: z.strictObject({ question: z.json() }),
  suggest: z.strictObject({ seat: name, decision: name }),
  earlierLog: z.strictObject({ before: count }),
  recap: nothing,
  story: nothing,
};

export interface TableReplies extends Record<CommandName | 'join' | 'shown', null> {
  ask: unknown;
  suggest: Suggestion;
  earlierLog: { from: number; events: GameEvent[] };
  recap: Recap;
  story: Story;
}

export type Way = 'undo' | 'redo';

/** The latest request to undo or redo other people's choices, as one viewer sees it. */
export interface ConsentView {
  id: number;
  way: Way;
  by: string;
  /** The first of the choices concerned, unless it was secret. */
  about: string | null;
  /** Someone who has agreed is an onlooker from then on. */
  role: 'asker' | 'asked' | 'onlooker';
  /** How many of the choices that need consent are this viewer's. */
  yours: number;
  /** The people who have yet to agree. */
  awaited: string[];
  /** How it ended. Null while it is open. */
  outcome: string | null;
}

/** All that one viewer is shown of a game at one decision. */
export interface Update<T extends GameTypes = GameTypes> extends Cursor {
  game: T['id'];
  /** Null in a lesson, which is never saved. */
  save: { branch: number; campaign: number; isFriendly: boolean; attempt?: Attempt } | null;
  /** Those past the viewer's cursor. With `logFrom`, they are the log from that step on, in place of what was shown. */
  events: T['event'][];
  logFrom: number | null;
  /** The table did not wait for this viewer, so the events are old news and are not played. */
  isLate: boolean;
  view: T['view'];
  aids: T['aids'];
  /** Those that this viewer plays. */
  seats: SeatId[];
  holders: Holders;
  /** What this viewer can decide now. */
  decisions: T['decision'][];
  /** For a viewer with no seat: what a person is being asked, if everyone may see it. It is never ranked. */
  question?: T['decision'];
  /** The seats that the game is waiting for. */
  waitingFor: SeatId[];
  /** The seat whose choice the table makes next by itself, if any. People may be planning meanwhile. */
  automatic: SeatId | null;
  /** The side that must take the screen before its secret decisions are shown. */
  curtain: Side | null;
  result: Result | null;
  /** `asks` names the people who would have to agree, if there are any. */
  history: { whyNoUndo: Reason | null; whyNoRedo: Reason | null; asks?: Record<Way, string[]> };
  consent?: ConsentView;
  interventions: Intervention[];
  /** What this viewer's people may borrow while they have nothing to fly, or give back. `intervene` takes these too. */
  handovers?: Intervention[];
  /** Set in a replay: its last step, the step at which each round starts, and whether the game ends with the last. */
  replay: { last: number; rounds: { round: number; step: number }[]; isOver: boolean } | null;
  lesson?: LessonPage;
  /** The standing orders of this viewer's side, in a game that has them. */
  orders?: T['orders'];
}

export const cursorOf = ({ epoch, step, note }: Cursor): Cursor => ({ epoch, step, note });

/** How the host has chosen to watch, for the other screens to keep in step. */
export interface Playback extends Pick<Settings, 'pace' | 'motion'> {
  isSkipping: boolean;
  /** The computer makes no move: the host has paused, has a dialog open, or has a fault to deal with. */
  isPaused: boolean;
  /** It is no part of an update, since it changes every minute. */
  clock?: Clock;
}

/** What a table sends a viewer. The first update after joining is `joined`. Only a replay sends `review`. */
export type TableMessage =
  | { type: 'joined' | 'update'; update: Update }
  | { type: 'playback'; playback: Playback }
  | { type: 'review'; state: ReviewState }
  | { type: 'pointed'; at: Point; by: string; isOwn: boolean }
  | { type: 'closed' };
