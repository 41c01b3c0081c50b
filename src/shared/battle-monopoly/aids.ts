// What the table shows beside the view. The main process works it out with the functions that resolve play.
import { z } from 'zod';
import type { Part } from '../parts';
import type { Reason, RuleId, Side } from '../play';
import type { Fact } from '../story';
import { REGIONS, type Alignment } from './board';
import { CHARACTER_IDS, type CharacterId } from './characters';
import type { Errand } from './decision';
import type { Happening } from './events';
import type { CardId, Common, Force } from './table';

export interface CardFace {
  title: string;
  side: Side;
  /** Such as "Item" or "Global Event". */
  kind: string;
  text: string;
  /** A Meet card's six results. */
  table?: string[];
  /** An Encounter's printed title, which picks its picture whatever it is called in this game. */
  foe?: string;
  /** Whom a Meet card meets, in a word or two. */
  whom?: string;
}

/** A sum of money, and each reason that it is what it is. */
export interface Quote {
  amount: number;
  /** A utility's rent is this many times the dice, and `amount` is then 0. */
  timesDice?: number;
  reasons: string[];
}

export type Rent = Quote & { rule: RuleId };

export interface Sheet {
  attack: Part[];
  defense: Part[];
  battleBonus: Part[];
  netWorth: Part[];
  conditions: Fact[];
  /** By space. `rent` is what this character would pay on landing there now. */
  quotes: Record<number, { price: Quote; rent: Rent | null }>;
  /** What a space of each alignment means for this character. */
  territory: Record<Alignment, string>;
}

/** Where a roll may end, with the chance of each. */
export type Reach = { space: number; chance: number }[];

/** One side of a battle before its next exchange. */
export type Muster = Common<'muster'>;

export type Musters = Extract<Happening, { type: 'battleBegan' }>['sides'];

/** The chances of one opposed roll, for whoever chooses it. */
export interface FightOdds {
  win: number;
  tie: number;
  lose: number;
}

/** A battle fought to the end. `win`, `wipedOut` and `mercsRefuse` are the attacker's, and add up to 1. */
export interface BattleOdds {
  /** The target falls, and the attacker has a unit left to claim it. */
  win: number;
  wipedOut: number;
  mercsRefuse: number;
  /** The defender keeps the target. If both forces die, he does so only without support (BR-63, BR-64). */
  holds: number;
  bothDestroyed: number;
  areDefendersMercs: boolean;
  /** Averages. */
  attackerLosses: Force;
  defenderLosses: Force;
  exchanges: number;
}

export interface Prospects {
  asItStands: BattleOdds;
  /** If the defender calls support before the next exchange. Null if he cannot, or already has. */
  ifSupported: BattleOdds | null;
}

export interface OptionOdds {
  /** The headline, such as 0.42 and "to win". Where the other side has a choice, it is the worse for the chooser. */
  chance: number;
  of: string;
  /** Against each opposition among the option's contenders, in their order. */
  fights: FightOdds[];
  note: string;
}

/** What a trade would do for one of its parties. */
export interface Gains {
  player: CharacterId;
  /** The change in the rent collected less the rent paid, in an average round. */
  rent: number;
  /** Each region, or the starships or utilities, of which the player would hold more or fewer. */
  sets: {
    name: string;
    size: number;
    before: number;
    after: number;
    /** For a region that it completes: the rent a round with this many fighters on each lot. */
    builtUp?: { fighters: number; rent: number };
  }[];
}

export interface Aids {
  sheets: Partial<Record<CharacterId, Sheet>>;
  /** What each owned property charges a visitor who has no modifier. */
  rents: Record<number, Rent>;
  /** By the id of the option that rolls, for the player whose turn it is. */
  reach: Record<string, Reach>;
  /** By space, the chance that its claimant lands on it in time. */
  claims: Record<number, number>;
  /** Table-wide effects that are running. */
  effects: Fact[];
  battle: Musters | null;
  /** For that battle, from its next exchange on. */
  battleOdds: Prospects | null;
  /** The reason to give when a decision has no entry for it, not even a barred one. */
  whyClosed: Record<Errand | 'roundLimit', Reason>;
}

export const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('cards') }),
  /** Without a proposal, it is about the trade that awaits an answer. */
  z.strictObject({ type: z.literal('trade'), proposal: z.json().optional() }),
  z.strictObject({ type: z.literal('counter'), proposal: z.json() }),
  /** A trade's terms alone, as if this player could offer it now. */
  z.strictObject({ type: z.literal('draft'), from: z.enum(CHARACTER_IDS), proposal: z.json() }),
  z.strictObject({ type: z.literal('battle'), from: z.enum(REGIONS), target: z.int().min(0).max(39) }),
  z.strictObject({ type: z.literal('odds'), options: z.array(z.string()) }),
]);
export type Question = z.infer<typeof questionSchema>;

/** The table's questions. It asks for the cards' faces once. */
export interface Answers {
  cards: Record<CardId, CardFace>;
  trade: { problem: Reason | null; consequences: string[]; gains: Gains[] };
  counter: Answers['trade'];
  draft: Answers['trade'];
  /** `supported` is how it would stand if the defender called support. `claim` is the chance of landing on it if it falls. */
  battle: Musters & { supported: Musters | null; odds: Prospects | null; claim: number };
  /** By id, for those of the options asked about that lead to a fight, a battle or a claim. */
  odds: Partial<Record<string, OptionOdds>>;
}
