// A chosen move and a better one, as labels and as the spaces that they are about.
import type { BotMove } from '@engine/game';
import { moveIn, type Comparison } from '@engine/reviewing';
import { nameOf } from '@shared/battle-monopoly/characters';
import { EXPLAIN_REFUSAL, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { proposalSchema, type Table, type Trade } from '@shared/battle-monopoly/table';
import type { Advice } from '@shared/play';
import type { ReviewedMove } from '@shared/review';
import { z } from 'zod';
import { cardTitle } from '../cards/faces';
import { goodsInWords } from '../rules/money/trades';

const figuresSchema = z.object({ amount: z.number(), rounds: z.number().nullable() }).partial();

const termsOf = (table: Table, { give, take }: Trade) =>
  `${goodsInWords(table, give)} for ${goodsInWords(table, take)}`;

/** A form's own label does not say what was filled in. */
function formLabel(table: Table, { option, payload }: BotMove, trade: Trade | undefined): string | undefined {
  if (trade) return `Offer ${nameOf(trade.with)} ${termsOf(table, trade)}`;
  if (option === EXPLAIN_REFUSAL) return 'Refuse';
  const { amount, rounds } = figuresSchema.safeParse(payload).data ?? {};
  if (amount !== undefined) return `Bid ${dollars(amount)}`;
  if (rounds === undefined) return undefined;
  return rounds === null ? 'Propose to lift the round limit' : `Propose to end after round ${rounds}`;
}

/** The turn's menu names the space on which the player stands, which few of its options are about. */
const spaceOf = ({ kind, space, auction }: MonopolyDecision) =>
  kind === 'turn' ? undefined : (auction?.space ?? space);

function describe(table: Table, decision: MonopolyDecision, move: BotMove): ReviewedMove {
  const option = decision[move.payload === undefined ? 'options' : 'forms'].find(({ id }) => id === move.option);
  if (!option) throw new Error(`"${move.option}" was not on offer.`);
  const proposal = proposalSchema.safeParse(move.payload).data;
  const proposed = proposal && { from: decision.seat, ...proposal };
  const trade = proposed ?? option.trade ?? decision.trade;
  const space = option.space ?? spaceOf(decision);
  const spaces = trade ? [...trade.give.properties, ...trade.take.properties] : space === undefined ? [] : [space];
  return { ...moveIn(move), label: formLabel(table, move, proposed) ?? option.label, spaces, ...(trade && { trade }) };
}

function subjectOf(table: Table, decision: MonopolyDecision, label: string): string | undefined {
  const [{ trade, auction, debt, cards: [card] = [] }, space] = [decision, spaceOf(decision)];
  if (trade) return `when ${nameOf(trade.from)} offered ${termsOf(table, trade)}`;
  if (auction) return `in the auction of ${spaceName(table, auction.space)}`;
  if (card) return `when facing ${cardTitle(table, card)}`;
  if (debt) return `while owing ${dollars(debt.amount)}`;
  return space === undefined || label.includes(spaceName(table, space)) ? undefined : `at ${spaceName(table, space)}`;
}

export function compare(table: Table, decision: MonopolyDecision, move: BotMove, better: Advice | null): Comparison {
  const chosen = describe(table, decision, move);
  return {
    about: subjectOf(table, decision, chosen.label),
    chosen,
    better: better && { ...describe(table, decision, better), reason: better.reason },
  };
}
