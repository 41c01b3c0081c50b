// Which of the ready bids to make, for a bot that knows what the property is worth to it.
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { priceOf } from '@shared/battle-monopoly/edition';
import { playerIn } from '@shared/battle-monopoly/table';
import { costOf, offered, type Situation } from './scoring';

/** The part of the worth that it bids while others have yet to. A bid of all of it would gain nothing. */
const SHADE = 0.9;

/** It never bids more than `worth`. */
export function bidUpTo(situation: Situation, worth: number): MonopolyOption | undefined {
  const { view, decision } = situation;
  const waiting = decision.auction?.waiting ?? [];
  const bids = offered(situation, 'bid').filter((bid) => costOf(bid) < worth);
  const richest = Math.max(0, ...waiting.slice(1).map((id) => playerIn(view, id).cash));
  // Above the printed price it keeps half of the gain, since few rivals go there.
  const most = Math.min(worth * SHADE, (priceOf(view, decision.space ?? 0) + worth) / 2);
  const sound = bids.filter((bid) => costOf(bid) <= most);
  // A bid that nobody can top is enough.
  return sound.find((bid) => costOf(bid) >= richest) ?? sound.at(-1) ?? bids[0];
}
