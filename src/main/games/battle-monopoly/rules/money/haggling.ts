// BR-89: answering an offer, by accepting it, refusing it or countering it.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { tradeRefusalSchema, type Debtor } from '@shared/battle-monopoly/bargaining';
import { nameOf } from '@shared/battle-monopoly/characters';
import { COUNTER_TRADE, DECLINE } from '@shared/battle-monopoly/decision';
import { proposalSchema, type Table, type Trade } from '@shared/battle-monopoly/table';
import { capitalised } from '@shared/words';
import type { Frame, FrameOf } from '../frames';
import { decline, type Entry, type Prompt } from '../prompt';
import { announce, interrupt, type Play } from '../state';
import { explaining } from '../turn/refusals';
import { debtsIn } from './cash';
import { tradeObjection } from './objections';
import { rebuffKey, refusedThisRound, whyIllegal } from './trade-terms';
import { goodsInWords } from './trades';

/** To one offer, by its two parties together. A refusal of the last may still name a price. */
export const MAX_COUNTERS = 4;

/** Throws a `Refusal` that says what is wrong with it. */
export function readCounter(table: Table, offered: Trade, payload: unknown, debtor?: Debtor): Trade {
  const counter = { from: offered.with, ...parseOrRefuse(proposalSchema, payload, 'That trade', 'MB-12') };
  const problem =
    counter.with === offered.from
      ? whyIllegal(table, counter, debtor)
      : { reason: `A counter-offer goes to ${nameOf(offered.from)}.`, rule: 'BR-89' };
  if (problem) throw new Refusal(problem);
  return counter;
}

/** The question that the opening offer was made from waits under the bargaining. */
function debtorIn(stack: Frame[]): Debtor | undefined {
  const asked = stack.find(({ type }) => type !== 'answerTrade');
  return asked?.type === 'debt' ? { player: asked.player, owed: debtsIn(stack, asked.player) } : undefined;
}

function replies(table: Table, trade: Trade, counters: number, debtor?: Debtor): Entry[] {
  const refusing = { type: 'refuseTrade', trade, counters } as const;
  const form = { id: COUNTER_TRADE, verb: 'counter', label: 'Counter' } as const;
  const counter: Entry =
    counters < MAX_COUNTERS
      ? { ...form, read: (payload) => [{ ...refusing, counter: readCounter(table, trade, payload, debtor) }] }
      : { ...form, reason: `An offer can be countered only ${MAX_COUNTERS} times.`, rule: 'BR-89' };
  const explain = explaining((payload) => {
    const { cause, terms } = parseOrRefuse(tradeRefusalSchema, payload, 'That refusal', 'BR-89');
    if (!tradeObjection(table, trade, cause, debtor))
      throw new Refusal({ reason: 'That is not true of this trade.', rule: 'BR-89' });
    return [{ ...refusing, cause, ...(terms && { counter: readCounter(table, trade, terms, debtor) }) }];
  });
  return counters > MAX_COUNTERS ? [counter] : [counter, explain];
}

export function tradePrompt({ table, stack }: Play, frame: FrameOf<'answerTrade'>): Prompt {
  const { player, trade, counters = 0, objection } = frame;
  const debtor = debtorIn(stack);
  const does = objection ? 'refuses, and names a price' : counters > 0 ? 'makes a counter-offer' : 'offers a trade';
  const terms = `You would get ${goodsInWords(table, trade.give)}, and give ${goodsInWords(table, trade.take)}.`;
  return {
    seat: player,
    kind: 'trade',
    rule: counters > 0 ? 'BR-89' : 'MB-12',
    prompt: `${nameOf(trade.from)} ${does}`,
    hint: objection ? `${objection} ${terms}` : terms,
    trade,
    bargaining: { counters, ...(objection && { objection }), ...(debtor && { debtor }) },
    offer: { from: trade.from, refusal: DECLINE, ...(counters > 0 && { isReply: true }) },
    entries: [
      decline('Refuse', [{ type: 'refuseTrade', trade, counters }]),
      { id: 'accept', verb: 'accept', label: 'Accept', effects: [{ type: 'makeTrade', trade }] },
      ...replies(table, trade, counters, debtor),
    ],
  };
}

function recordRebuff(table: Table, trade: Trade): void {
  const key = rebuffKey(trade);
  const offers = [trade, ...refusedThisRound(table, trade)];
  const rebuff = { times: (table.rebuffs[key]?.times ?? 0) + 1, round: table.round, offers };
  table.rebuffs = { ...table.rebuffs, [key]: rebuff };
}

export function refuseTrade(play: Play, { trade, counters = 0, cause, counter }: FrameOf<'refuseTrade'>): void {
  const { table } = play;
  const [asker, refuser, rule] = [trade.from, trade.with, 'BR-89'];
  // Counter-offers have a limit of their own, so only an opening offer is barred from being made again.
  if (counters === 0) recordRebuff(table, trade);
  const why = cause && tradeObjection(table, trade, cause, debtorIn(play.stack));
  const objection = why && `${capitalised(why)}.`;
  const noPrice = why && !counter ? ` Nothing that ${nameOf(asker)} can offer would do.` : '';
  if (why || !counter) {
    const text = `${nameOf(refuser)} refused${why ? `: ${why}` : ''}.${noPrice}`;
    announce(play, { type: 'tradeRefused', player: refuser, trade, ...(cause && { cause }), rule, text });
  }
  if (counter) {
    const [given, asked] = [goodsInWords(table, counter.give), goodsInWords(table, counter.take)];
    const terms = why ? `would take ${asked} for ${given}` : `countered, offering ${given} for ${asked}`;
    const text = `${nameOf(refuser)} ${terms}.`;
    announce(play, { type: 'tradeOffered', player: refuser, trade: counter, isCounter: true, rule, text });
    const question = { player: asker, trade: counter, counters: counters + 1, ...(objection && { objection }) };
    interrupt(play, { type: 'answerTrade', ...question });
  } else if (objection) {
    interrupt(play, { type: 'hearRefusal', player: asker, from: refuser, rule, objection: objection + noPrice });
  }
}
