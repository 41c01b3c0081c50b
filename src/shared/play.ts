// The loop that every game shares: a decision is offered, a choice answers it, events follow.
import { z } from 'zod';
import { capitalised } from './words';

export const SIDES = ['rebels', 'imperials'] as const;
export type Side = (typeof SIDES)[number];
export type SeatId = string;

export const LEVELS = ['random', 'cadet', 'veteran', 'ace'] as const;
export type Level = (typeof LEVELS)[number];

export interface Seat {
  id: SeatId;
  side: Side;
  label: string;
  /** Whose ships it flies, in a game where both sides may fly the same faction's. */
  faction?: Side;
  /** When it comes into play, in a game where that differs between seats. */
  arrival?: string;
}

/** A rule's id in the rules pages, such as `TR-32` or `card:wedgeantilles`. */
export type RuleId = string;

/** Why something is refused or unwise, and the rule that says so. */
export interface Reason {
  reason: string;
  rule: RuleId;
}

export interface Option {
  id: string;
  label: string;
  detail?: string;
  /** Legal, but probably a mistake. */
  warning?: Reason;
}

/** Something that a player might expect to be allowed, and why it is not. */
export type Barred<O extends Option = Option> = O & Reason;

/** Kinds of choice that the table makes for a person unless they switch that off. */
export const ROUTINES = ['order', 'turrets', 'dice'] as const;
export type Routine = (typeof ROUTINES)[number];

export interface Decision<O extends Option = Option> {
  /** Changes with each choice the seat makes, so a stale or repeated choice can be told from a fresh one. */
  id: string;
  seat: SeatId;
  kind: string;
  prompt: string;
  rule: RuleId;
  hint?: string;
  /** Never empty, and enough on their own to finish the game. */
  options: O[];
  /** Free-form choices, which need a payload. */
  forms: O[];
  barred: Barred<O>[];
  routine?: { kind: Routine; option: string };
  /** Another seat's proposal, and the option that turns it down. A person can mute those that the computer makes. */
  offer?: {
    from: SeatId;
    refusal: string;
    /** It answers a proposal of this seat's own, so it is never muted. */
    isReply?: boolean;
    /** For a bot: the seats that people hold, since only they have a use for its reasons. */
    people?: SeatId[];
  };
  /** The game goes on without an answer. */
  optional?: boolean;
  /** The other side must not watch it being made. */
  secret?: boolean;
  /** For a screen: option ids, from the one that Enter should take. The list may stop after it. */
  ranking?: string[];
}

const name = z.string().min(1).max(200);

export const choiceSchema = z.strictObject({ seat: name, decision: name, option: name, payload: z.json().optional() });
export type Choice = z.infer<typeof choiceSchema>;

/** A move that a bot would make, and why. */
export interface Advice extends Pick<Choice, 'option' | 'payload'> {
  /** One sentence for a player, in the table's words. */
  reason: string;
  /** For a free-form move, which its option's label does not describe. */
  label?: string;
  details?: string[];
  /** For a move of several pieces: the sentence about each, by its id. */
  byPiece?: Record<string, string>;
}

export type Suggestion = Advice & { label: string };

export interface GameEvent {
  type: string;
  /** The log's sentence. Empty for events that only the table shows. */
  text: string;
  rule: RuleId;
  side?: Side;
}

/** A friendly game was taken back past a roll. */
export const TOOK_BACK = 'tookBack';
/** Something was done to the game outside its rules, such as a change of seats or an export. */
export const TABLE_NOTE = 'tableNote';

/** Those two events are no game's own. */
export const isTableEvent = ({ type }: GameEvent): boolean => type === TOOK_BACK || type === TABLE_NOTE;

export interface Result {
  winner: Side | 'draw';
  seats: SeatId[];
  /** The game's own word for the way that it ended. */
  ending: string;
  reason: string;
}

/** Every game's last event. */
export const isEnding = (event: GameEvent | null): event is GameEvent & { result: Result } =>
  event?.type === 'gameEnded';

/** The types that a game names once, for both processes. */
export interface GameTypes {
  id: string;
  /** The table as one side sees it. */
  view: { round: number; phase: string; seats: Seat[] };
  /** Previews that are worked out from a view. */
  aids: object;
  decision: Decision;
  event: GameEvent;
  /** What a screen may ask about the table, and the answer to each type of question. */
  question: { type: string };
  answers: object;
  /** What a screen says of standing orders. */
  orders: object;
}

export const MAX_SEED = 2 ** 32 - 1;

export const personSchema = z
  .string()
  .trim()
  .min(1, 'a person needs a name')
  .max(40, 'a name can have at most 40 characters');

/** Case does not tell two people apart, but an accent does. */
export const isSameName = (one: string | null, other: string): boolean =>
  one?.localeCompare(other, 'en', { sensitivity: 'accent' }) === 0;

/** A seat's standing orders: by the game's name for each, the pieces that have it. */
const ordersSchema = z.record(name, z.array(name).max(200));
export type Orders = z.infer<typeof ordersSchema>;

export const holderSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('person'),
    name: personSchema,
    /** Set while the computer plays for this person. */
    standIn: z.enum(LEVELS).optional(),
    /** The computer's offers are turned down unasked. */
    mutesOffers: z.literal(true).optional(),
    /** A secret of the seat's side. */
    orders: ordersSchema.optional(),
  }),
  z.strictObject({ type: z.literal('computer'), level: z.enum(LEVELS) }),
]);
export type Holder = z.infer<typeof holderSchema>;
export type Holders = Record<SeatId, Holder>;

/** The holders as anyone may see them. */
export const withoutOrders = (holders: Holders): Holders =>
  Object.fromEntries(
    Object.entries(holders).map(([seat, holder]) => {
      if (holder.type !== 'person') return [seat, holder];
      const { orders: _secret, ...person } = holder;
      return [seat, person];
    }),
  );

/** The level that plays this seat now, or null when a person does. */
export const levelOf = (holder: Holder | undefined): Level | null =>
  holder?.type === 'computer' ? holder.level : (holder?.standIn ?? null);

/** The names of the people who hold these seats, each once. */
export function peopleAt(seats: SeatId[], holders: Holders): string[] {
  const held = seats.map((seat) => holders[seat]);
  return [...new Set(held.flatMap((holder) => (holder?.type === 'person' ? [holder.name] : [])))];
}

export const everyoneIn = (holders: Holders): string[] => peopleAt(Object.keys(holders), holders);

export const peopleOn = (side: Side, seats: Seat[], holders: Holders): string[] =>
  peopleAt(
    seats.filter((seat) => seat.side === side).map(({ id }) => id),
    holders,
  );

export const otherSide = (side: Side): Side => (side === 'rebels' ? 'imperials' : 'rebels');

const MIRROR_NAMES: Record<Side, string> = { rebels: 'Reds', imperials: 'Blues' };

/** Such as "Rebels". Two sides of one faction go by their colours. */
export function sideName(side: Side, seats: readonly Pick<Seat, 'side' | 'faction'>[]): string {
  const isMirror = seats.some(({ side: own, faction = own }) => faction !== own);
  return isMirror ? MIRROR_NAMES[side] : capitalised(side);
}
