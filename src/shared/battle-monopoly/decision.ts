import type { Decision, Option } from '../play';
import type { Bargaining } from './bargaining';
import type { Region } from './board';
import type { CharacterId } from './characters';
import type { Account, Auction, CardId, Gain, Strength, Trade } from './table';

export type DecisionKind =
  | 'turn'
  | 'falconDie'
  | 'hyperspace'
  | 'blockade'
  | 'buy'
  | 'auction'
  | 'dockingTax'
  | 'pickCard'
  | 'tractorBeam'
  | 'meetOrDraw'
  | 'faceCard'
  | 'encounter'
  | 'lesson'
  | 'bill'
  | 'defence'
  | 'penalty'
  | 'handComputer'
  | 'breakOut'
  | 'debt'
  | 'trade'
  | 'refusal'
  | 'mortgagesReceived'
  | 'roundLimit'
  | 'support'
  | 'pressOn'
  | 'regroup';

/** Verbs that have a screen of their own, behind a side button. */
export const SIDE_VERBS = {
  build: ['buildFighter', 'buildCapital', 'hireMerc', 'sellFighter', 'sellCapital'],
  mortgage: ['mortgage', 'lift'],
  trade: ['trade'],
  attack: ['attackProperty'],
} as const;
export type Errand = keyof typeof SIDE_VERBS;

export type Verb =
  | (typeof SIDE_VERBS)[Errand][number]
  // Moving.
  | 'roll'
  | 'escape'
  | 'step'
  | 'landspeeder'
  | 'shuttle'
  | 'bail'
  | 'addDie'
  | 'jump'
  | 'runBlockade'
  // Money.
  | 'buy'
  | 'bid'
  | 'pay'
  | 'payBill'
  | 'repair'
  | 'sellBowcaster'
  | 'raiseCash'
  | 'bankrupt'
  // Cards.
  | 'useCard'
  | 'pickCard'
  | 'draw'
  | 'meet'
  | 'face'
  | 'learn'
  | 'spendExperience'
  // Actions and fights.
  | 'attack'
  | 'duel'
  | 'dogfight'
  | 'arrest'
  | 'train'
  | 'free'
  | 'sabotage'
  | 'blockade'
  | 'defend'
  | 'fightBack'
  | 'loseTurns'
  | 'takeCash'
  | 'takeItem'
  | 'bountyHunt'
  // Property Combat.
  | 'support'
  | 'pressOn'
  | 'redirect'
  | 'regroup'
  | 'roundLimit'
  | 'counter'
  | 'explain'
  | 'accept'
  | 'decline'
  | 'end';

/** One side of a fight or a battle, before its dice are rolled. */
export interface Contender extends Strength {
  label: string;
}

/** An option with what it is about, for the table to preview and for bots to weigh. */
export interface MonopolyOption extends Option {
  verb: Verb;
  /** The space that it acts on or leads to. */
  space?: number;
  /** The region that attacks. */
  region?: Region;
  target?: CharacterId;
  card?: CardId;
  /** What it does to the chooser's cash: a cost is negative. */
  cash?: number;
  dice?: number;
  gain?: Gain;
  trade?: Trade;
  /** The round limits that may be proposed. */
  rounds?: { min: number; max: number };
  /** The amounts that may be bid. */
  bids?: { min: number; max: number };
  /** The chooser first, then the opposition. A target who may pick a defence is listed with each. */
  contenders?: Contender[];
}

export interface MonopolyDecision extends Decision<MonopolyOption> {
  seat: CharacterId;
  kind: DecisionKind;
  /** The space and the cards that it is about. */
  space?: number;
  cards?: CardId[];
  trade?: Trade;
  auction?: Auction;
  bargaining?: Bargaining;
  /** The round limit that is put to the vote, and the one that it would replace. */
  vote?: { rounds: number | null; limit: number | null };
  /** `raisable` is the debtor's cash after selling and mortgaging everything. `owedInAll` adds debts that wait behind it. */
  debt?: { amount: number; to: Account; why: string; raisable: number; owedInAll: number };
}

export const DECLINE = 'decline';
/** Forms that answer an offer, with a `Proposal` and with one of the refusals in bargaining.ts. */
export const COUNTER_TRADE = 'counter-trade';
export const EXPLAIN_REFUSAL = 'explain-refusal';
export const END_TURN = 'end';
/** Forms. Their payloads are a `Proposal` and `{rounds}`, where null lifts the limit. */
export const PROPOSE_TRADE = 'propose-trade';
export const PROPOSE_LIMIT = 'propose-limit';
/** A bid that is not among the options. Its payload is `{amount}`. */
export const NAME_BID = 'name-bid';
