import type { BotMove } from '@engine/game';
import { DECLINE } from '@shared/battle-monopoly/decision';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { bidUpTo } from '../common/auctions';
import type { Situation } from '../common/scoring';
import { worthOfGaining } from './estate';
import { spareCash } from './planning';

/** The deed can itself be mortgaged, so that much of a bid takes nothing from the reserve. */
export function bid(situation: Situation): BotMove {
  const { view, me, decision } = situation;
  const space = decision.space ?? me.space;
  const funds = Math.max(0, spareCash(view, me)) + mortgageValue(view, space);
  return { option: bidUpTo(situation, Math.min(funds, worthOfGaining(view, me.id, space)))?.id ?? DECLINE };
}
