// All that the reference knows of a game's rules.
import type { RuleId } from '@shared/play';
import type { Token } from 'marked';

export type Origin = 'fan' | 'base' | 'ours';

export interface Rule {
  /** A printed id such as TR-32, or `card:…` or `note:…`. */
  id: RuleId;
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

/** A name as it appears in an id. */
export const slugOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

export type Card = Pick<Rule, 'id' | 'title' | 'names'> & Partial<Pick<Rule, 'chapter' | 'section'>>;

/** A Markdown page of docs/rules/. */
export interface Page {
  text: string;
  /** Where a part of the page is listed and where it comes from, by its second-level heading. */
  placeOf(heading: string): Pick<Rule, 'chapter' | 'origin'>;
  /** The card that a table's row describes, given its cells by heading. */
  cardIn?(row: Record<string, string>): Card | null;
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
  /** How the game on the table changes the rules that are shown, if it does. */
  amendment?(): Promise<((rule: Rule) => Rule) | null>;
  /** A player's words for the names that the pages set as code. */
  terms?: Record<string, string>;
}
