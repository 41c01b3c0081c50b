import type { Best } from '@shared/challenges';
import type {
  Advice,
  Choice,
  Decision,
  GameEvent,
  GameTypes,
  Level,
  Orders,
  Reason,
  Result,
  RuleId,
  Seat,
  SeatId,
  Side,
} from '@shared/play';
import type { Intervention, Situation, Story } from '@shared/story';
import type { StateValue } from 'xstate';
import type { z } from 'zod';
import type { Chance } from './chance';
import type { Dice, Move, Page } from './lesson';
import type { Reviewing } from './reviewing';

/** A game's types, with the one that never leaves the main process. */
export interface EngineTypes extends GameTypes {
  /** The statechart's context: the table, the secrets and the frames that wait. */
  context: object;
}

/** A whole game at one decision, as plain JSON. */
export interface GameState<Context = object> {
  version: number;
  value: StateValue;
  context: Context;
}

export interface Step<Context = object, Event = GameEvent> {
  state: GameState<Context>;
  events: Event[];
}

export type BotMove = Pick<Choice, 'option' | 'payload'>;

/** All that a bot is told: only what its seat sees. `view` is worked out on demand, since not every bot looks. */
export interface Briefing<View = object, D extends Decision = Decision> {
  decision: D;
  view: () => View;
  chance: Chance;
  /** An object on which a bot may keep its tables between decisions. They save it time, and change no move. */
  memory?: object;
}

export interface Bot<View = object, D extends Decision = Decision> {
  choose(briefing: Briefing<View, D>): BotMove;
}

/** Runs jobs that depend on nothing but their place in the list, perhaps on several threads, and gives their results. */
export type Share = (jobs: (() => [number, number])[]) => [number, number][];

/** What a bot that searches is told besides. */
export interface SearchBriefing<T extends EngineTypes = EngineTypes> extends Briefing<T['view'], T['decision']> {
  /** The state as `Hidden.seenBy` gives it for this seat. */
  seen: () => GameState<T['context']>;
  share?: Share;
  /** The seat's own move is being judged, so only that seat's chance counts. */
  isJudging?: boolean;
}

export interface SearchBot<T extends EngineTypes = EngineTypes> {
  choose(briefing: SearchBriefing<T>): BotMove;
}

/** A bot that can say why. */
export interface Advisor<T extends EngineTypes = EngineTypes> extends SearchBot<T> {
  advise(briefing: SearchBriefing<T>): Advice;
}

/** A game that is played on in place, with no event, check or earlier state kept. It runs the same charts and rules. */
export interface Sandbox<T extends EngineTypes = EngineTypes> {
  /** Its own copy, which each choice may change. */
  readonly state: GameState<T['context']>;
  /** The first decision that holds the game up. Its options have ids and facts, but perhaps no words. */
  waiting(): T['decision'] | undefined;
  choose(seat: SeatId, move: BotMove): void;
}

export interface Candidate extends BotMove {
  /** How much less chance of winning it seems to give than the best, before any search. */
  doubt: number;
  explain(): Omit<Advice, keyof BotMove>;
}

/** All that a search needs to know of one decision. It is made from a briefing, and so holds no secret. */
export interface Study<T extends EngineTypes = EngineTypes> {
  /** A few moves, the likeliest first. */
  candidates: Candidate[];
  /** How far, in chance of winning, a candidate's `doubt` is usually wrong. */
  unsureness: number;
  /** A whole state that agrees with what the seat sees. */
  sample(chance: Chance): GameState<T['context']>;
  /** A quick move for any seat, or null once the game has been played on far enough. */
  policy(state: GameState<T['context']>, decision: T['decision'], chance: Chance): BotMove | null;
  /** The seat's chance of winning from where the policy stopped, or from the end of the game. */
  value(state: GameState<T['context']>): number;
  /** Where a move has parts: one with the good parts of these, which each did better than the first. They come best first. */
  merge?(better: Candidate[]): Candidate | null;
}

/** What a game gives the search. */
export interface ForwardModel<T extends EngineTypes = EngineTypes> {
  /** `budget` is the steps that the search will take, so that a small one is offered fewer moves. */
  study(briefing: SearchBriefing<T>, budget: number): Study<T>;
  /** Each seat's chance of being among the winners, from the public table alone. */
  chances(state: GameState<T['context']>, memory: object): Record<SeatId, number>;
}

/** What `simulate --census` counts. */
export interface Census<T extends EngineTypes = EngineTypes> {
  /** Every card and ability. */
  features: string[];
  /** Those that the event shows at work. `state` is the one after the event's step. */
  featureIn(event: T['event'], state: GameState<T['context']>): string | string[] | null;
}

/** The table at the end of a round, or of the game, and all that happened in that round. Round 0 is the opening. */
export interface Chapter<T extends EngineTypes = EngineTypes> {
  view: T['view'];
  events: T['event'][];
}

/** How a game is looked back on. It works from stored views and events, and resolves no choice. */
export interface Chronicle<T extends EngineTypes = EngineTypes> {
  /** The step rolled, drew or turned up something, so undo stops at it. */
  reveals(before: GameState<T['context']>, after: Step<T['context'], T['event']>): boolean;
  situation(view: T['view']): Situation;
  story(chapters: Chapter<T>[]): Story;
  reviewing: Reviewing<T, GameState<T['context']>>;
}

/** What a branch or a copy of a game must not give away about its original. */
export interface Hidden<T extends EngineTypes = EngineTypes> {
  /** A side has chosen something that is not yet revealed. */
  hasSecretChoices(state: GameState<T['context']>): boolean;
  /** The open decision names no card that only its chooser has seen. */
  isDecisionPublic(state: GameState<T['context']>): boolean;
  chanceIn(state: GameState<T['context']>): Chance;
  /** The state with all that this side cannot see put in a fixed order or left out, and a fixed generator. */
  seenBy(state: GameState<T['context']>, side: Side): GameState<T['context']>;
  /** The same position with this generator, and every unseen card shuffled by it. */
  withFreshChance(state: GameState<T['context']>, chance: Chance): GameState<T['context']>;
}

/** What the people at the table can do outside any decision. */
export interface TableRights<T extends EngineTypes = EngineTypes> {
  /** Empty once the game is over. */
  list(state: GameState<T['context']>): Intervention[];
  /** The engine has already checked that it is listed. */
  apply(state: GameState<T['context']>, id: string): Step<T['context'], T['event']>;
  /** The same house rules, with as many seats on each side as the other had, or as near as the game allows. */
  rematch(setup: unknown): unknown;
}

/** A finishing time. The host has the clock, and tells the rules by a step of its own. */
export interface GameClock<T extends EngineTypes = EngineTypes> {
  /** The time of day that a set-up asks for, such as 22:00. */
  finishIn(setup: unknown): string | null;
  isTimeUp(state: GameState<T['context']>): boolean;
  /** Makes the round under way the last, or lets play go on again. The open decisions stay as they are. */
  callTime(state: GameState<T['context']>, isUp: boolean): Step<T['context'], T['event']>;
}

/** A fair try has people on `side`, against the computer at the level of `opponent` or higher. */
export interface ChallengeTerms {
  /** What its best is kept under. It may be long. */
  key: string;
  side: Side;
  opponent: Level;
  next: { title: string; setup: unknown } | null;
}

/** For a game that some set-ups make a graded challenge. */
export interface Challenges<T extends EngineTypes = EngineTypes> {
  termsIn(setup: unknown): ChallengeTerms | null;
  /** Null unless the challenge's side has won a grade. */
  winIn(state: GameState<T['context']>): Best | null;
}

/** The orders of each seat that a person plays, on one side. */
export type SeatOrders = Record<SeatId, Orders>;

/** One side's seats, by who plays them now, and the order that each of its `wingmen` holds at this `step`. */
export interface Team {
  people: SeatId[];
  wingmen: SeatId[];
  orders: Orders;
  step: number;
}

/** How the computer plays beside people. It works from their side's view. */
export interface Wingmen<T extends EngineTypes = EngineTypes> {
  /** The team's orders after a change that is not yet checked. Null if it is not meant for a wingman. */
  amend(view: T['view'], team: Team, change: unknown): Orders | null;
  /** The team's orders, with whatever they must remember of this position. */
  tidy(view: T['view'], team: Team): Orders;
  /** The view as a wingman is given it. `narrow` takes that, and leaves only the options that it may choose from. */
  brief(view: T['view'], team: Team): T['view'];
  narrow(view: T['view'], decision: T['decision']): T['decision'];
  /** The moves that take back all that a seat has planned. */
  recall(view: T['view'], seat: SeatId): BotMove[];
  report(view: T['view'], team: Team): Partial<T['orders']>;
}

/** What people's pieces do unasked. It works from their side's view, so it knows no more than they do. */
export interface StandingOrders<T extends EngineTypes = EngineTypes> {
  /** `change` is not yet checked. */
  amend(view: T['view'], held: SeatOrders, change: unknown): SeatOrders;
  /** The move for each seat whose decision the orders answer, and what the screen says of them. */
  review(
    view: T['view'],
    decisions: T['decision'][],
    held: SeatOrders,
    isTakenBack: boolean,
    wingmen?: SeatId[],
  ): { moves: Record<SeatId, BotMove>; report: T['orders'] };
  wingmen: Wingmen<T>;
}

export interface Lesson<T extends EngineTypes = EngineTypes> {
  setup: unknown;
  learner: SeatId;
  opening(dice: Dice): Step<T['context'], T['event']>;
  /** The game is over at the last one. */
  pages: Page[];
  /** Bars the previews that stand for choices, but for that of `wanted`. */
  narrowAids?(aids: T['aids'], wanted: Move | null, why: Reason): T['aids'];
  /** Makes the answer to a question about a free-form choice say that the lesson would refuse it. */
  narrowAnswer?(question: unknown, answer: unknown, whyNot: (payload: unknown) => Reason | null): unknown;
}

/** The shapes of what a game stores, for checking files from elsewhere. */
export interface Formats {
  state: z.ZodType;
  event: z.ZodType;
}

/** Lifts what one version stored to the next. It must leave its input as it was, and may throw on a damaged one. */
export interface Migration {
  state(old: GameState): GameState;
  /** One step's events, which may begin with the table's own `tookBack`. */
  events(old: GameEvent[]): GameEvent[];
  result(old: Result): Result;
}

/** A file that a player has named for a new game. Only the game knows how to read it. */
export interface SetupFile {
  kind: 'map' | 'squad' | 'scenario' | 'figures';
  name: string;
  bytes: Uint8Array;
}

export type GameLesson = Lesson & { game: Game };

/** All that the engine, the storage, the window and the command line know of a game. Bad input throws a `Refusal`. */
export interface Game<T extends EngineTypes = EngineTypes> {
  id: T['id'];
  title: string;
  shortTitle: string;
  /** The version of the states that it writes. */
  version: number;
  /** The first lifts version 1 to version 2, and so on up to `version`. */
  migrations: Migration[];
  /** The rules behind what the table itself refuses or logs. */
  tableRules: { undo: RuleId; outOfTurn: RuleId };
  /** Each side hides things from the other, so nobody may hold seats on both. */
  hasSideSecrets: boolean;
  bots: Record<Level, SearchBot<T>> & { ace: Advisor<T> };
  model: ForwardModel<T>;
  census?: Census<T>;
  chronicle: Chronicle<T>;
  hidden: Hidden<T>;
  rights: TableRights<T>;
  formats: Formats;
  clock?: GameClock<T>;
  challenges?: Challenges<T>;
  orders?: StandingOrders<T>;
  lesson?: Lesson<T>;

  /** The usual set-up for this many players in all, or for the usual number. `settings` are not yet checked. */
  defaultSetup(players?: number, settings?: Record<string, unknown>): unknown;
  /** As `defaultSetup`, for a game that takes files. */
  setupFromFiles?(files: SetupFile[], players?: number, settings?: Record<string, unknown>): unknown;
  /** It may describe a table that `start` would refuse, so that a set-up screen can show why. */
  seatsFor(setup: unknown): Seat[];
  start(setup: unknown, seed: number): Step<T['context'], T['event']>;
  /** Empty only when the game is over. */
  decisions(state: GameState<T['context']>): T['decision'][];
  /** The engine has already checked that the decision is open and offers this option. */
  choose(state: GameState<T['context']>, choice: Choice): Step<T['context'], T['event']>;
  sandbox(state: GameState<T['context']>): Sandbox<T>;
  result(state: GameState<T['context']>): Result | null;
  round(state: GameState<T['context']>): number;
  /** Null is a spectator, who sees no secret. */
  view(state: GameState<T['context']>, side: Side | null): T['view'];
  /** Previews for the table. Made from a view, so that they cannot leak. */
  aids(view: T['view']): T['aids'];
  answer(view: T['view'], decisions: T['decision'][], question: unknown): unknown;
  /** Option ids, from the one that Enter should take. The list may stop after it. */
  preselect(view: T['view'], decision: T['decision']): string[];
  /** Each invariant that this state breaks. */
  violations(state: GameState<T['context']>): string[];
}
