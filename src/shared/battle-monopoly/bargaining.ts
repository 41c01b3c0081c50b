// Counter-offers, and the causes that a refusal may give. A payload names a cause, and the rules word it.
import { z } from 'zod';
import { CHARACTER_IDS, type CharacterId } from './characters';
import { proposalSchema } from './table';

export const TRADE_OBJECTIONS = [
  'region',
  'ownRegion',
  'stray',
  'price',
  'cash',
  'debt',
  'betterKept',
  'side',
  'nearEnd',
] as const;
export type TradeObjection = (typeof TRADE_OBJECTIONS)[number];

/** `terms` are what the refuser would take instead, or null if nothing would do. */
export const tradeRefusalSchema = z.strictObject({ cause: z.enum(TRADE_OBJECTIONS), terms: proposalSchema.nullable() });

/** `favours` is the player whom an earlier end would suit. */
export const limitRefusalSchema = z.strictObject({
  cause: z.enum(['leader', 'tooClose']),
  favours: z.enum(CHARACTER_IDS),
});
export type LimitRefusal = z.infer<typeof limitRefusalSchema>;

export interface Debtor {
  player: CharacterId;
  owed: number;
}

/** How the bargaining stands, at an offer that awaits its answer. */
export interface Bargaining {
  /** The counter-offers so far, this one included. */
  counters: number;
  /** Why the offer before this one was refused. */
  objection?: string;
  /** It began with this debtor's offer. */
  debtor?: Debtor;
}
