import { nameOf } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { highestBid } from '@shared/battle-monopoly/outcomes';
import type { Advice } from '@shared/play';
import { bidUpTo } from '../common/auctions';
import { about, advising, declining } from './advice';
import type { Evaluator } from './evaluator';
import { spareFunds } from './funds';
import { afterGaining, afterPaying } from './what-if';

/** It weighs winning against what happens otherwise: the sale to whoever leads, who may be an ally. */
export function bid(evaluator: Evaluator): Advice {
  const { view, me, decision } = evaluator;
  const space = decision.space ?? me.space;
  const [name, leader] = [spaceName(view, space), decision.auction && highestBid(decision.auction)];
  const sold = leader && afterPaying(afterGaining(view, leader.player, space), leader.player, leader.amount);
  const worth = evaluator.gainFrom(afterGaining(view, me.id, space)) - (sold ? evaluator.gainFrom(sold) : 0);
  // The deed can itself be mortgaged, so that much of a bid takes nothing from the reserve.
  const funds = Math.max(0, spareFunds(evaluator)) + mortgageValue(view, space);
  const option = bidUpTo(evaluator, Math.min(worth, funds));
  if (option) return advising(option, `Winning ${name} is worth ${about(worth)} to you, which is more than this bid.`);
  if (worth > funds) return declining('A bid would leave you too little for the rents ahead.');
  return declining(
    leader ? `${name} is not worth outbidding ${nameOf(leader.player)}.` : `${name} would earn you too little.`,
  );
}
