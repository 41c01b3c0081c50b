// All that the reference knows of a game's rules.
import { TOOK_BACK, type Decision, type GameEvent, type Option } from '@shared/play';
import type { Token } from 'marked';
import type { Subject } from './open';

export type Origin = 'fan' | 'base' | 'ours';

export interface Rule {
  /** A printed id such as TR-32, or `card:…` or `note:…`. */
  id: string;
  title: string;
  chapter: string;
  section: string;
  /** Null for an overview, which restates other rules. */
  origin: Origin | null;
  body: Token[];
  /** A card's lines. */
  facts: [label: string, value: Token[]][];
  /** What other rules call a card. */
  names?: string[];
}

export type Card = Pick<Rule, 'id' | 'title' | 'names'> & Partial<Pick<Rule, 'chapter' | 'section'>>;

/** A Markdown page of docs/. */
export interface Page {
  text: string;
  /** Where a part of the page is listed and where it comes from, by its second-level heading. */
  placeOf(heading: string): Pick<Rule, 'chapter' | 'origin'>;
  /** The card that a table's row describes, given its cells by heading. */
  cardIn?(row: Record<string, string>): Card | null;
}

export interface Citations {
  decision(decision: Decision): string;
  /** Null if no rule of the game is behind those words. An entry always has one. */
  refusal(reason: string, entry?: Option): string | null;
  event(event: GameEvent): string;
  /** For what is refused in every game. */
  undo: string;
  outOfTurn: string;
}

export interface Rulebook {
  game: string;
  title: string;
  /** In the order of the contents. */
  chapters: string[];
  /** What each origin is, for this game. */
  sources: Record<Origin, string>;
  pages: Page[];
  /** Cards that only the main process knows. */
  moreCards?(): Promise<Rule[]>;
  /** A player's words for the names that the pages set as code. */
  terms?: Record<string, string>;
  cite: Citations;
}

/** Sentences and their rules. The first that matches counts. */
export type Phrases = [pattern: RegExp, rule: string][];

export const ruleIn = (phrases: Phrases, text: string): string | null =>
  phrases.find(([pattern]) => pattern.test(text))?.[1] ?? null;

/** A rule, or a way to find it, for every member of a union that `Key` tells apart. */
export type ByKind<Whole extends Record<Key, string>, Key extends keyof Whole> = {
  [Kind in Whole[Key]]: string | ((whole: Whole & Record<Key, Kind>) => string);
};

export function lookUp<Whole extends Record<Key, string>, Key extends keyof Whole>(
  table: ByKind<Whole, Key>,
  key: Key,
  whole: Whole,
): string {
  const found = table[whole[key]] as string | ((whole: Whole) => string);
  return typeof found === 'function' ? found(whole) : found;
}

const UNDO = /^Undo |no choice to (undo|redo)/;
const OUT_OF_TURN =
  /no longer open|nothing to decide|cannot be done now|is not one of the options|^The game is over|the computer|behind the curtain/i;

export function ruleBehind({ cite }: Rulebook, subject: Subject): string | null {
  if ('event' in subject) return subject.event.type === TOOK_BACK ? cite.undo : cite.event(subject.event);
  if ('decision' in subject) return cite.refusal(subject.reason ?? '') ?? cite.decision(subject.decision);
  // A lesson's words may go on to name a move, which must not pass for the reason.
  if (/\blesson\b/.test(subject.reason)) return cite.outOfTurn;
  const everywhere: Phrases = [
    [UNDO, cite.undo],
    [OUT_OF_TURN, cite.outOfTurn],
  ];
  return cite.refusal(subject.reason, subject.entry) ?? ruleIn(everywhere, subject.reason);
}
