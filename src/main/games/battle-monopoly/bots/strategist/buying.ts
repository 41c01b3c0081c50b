// Buying from the bank.
import { LOTS, groupOf, spaceAt } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { priceOf, rentsOf, spaceName } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Advice } from '@shared/play';
import { whyNotForSale } from '../../rules/property/buying';
import { lotsOwned, ownerOf, regionInWords, setOf } from '../../rules/property/holdings';
import { priceFor } from '../../rules/property/prices';
import { completes } from '../common/deals';
import { offered } from '../common/scoring';
import { about, advising, declining } from './advice';
import { fundsOf } from './estate';
import type { Evaluator } from './evaluator';
import { raising, spareFunds } from './funds';
import { afterGaining, afterPaying } from './what-if';

/** The part of its price that a new deed is likely to lose to a raid, once an opponent has a fleet. */
const RAID_RISK = 0.2;
/** Each dollar taken from the reserve costs this much more. */
const OVERDRAFT = 0.4;

/** What it would gain by buying this space at its own price. */
export function bargainAt(evaluator: Evaluator, space: number, spare: number): number {
  const { view, me, forecast } = evaluator;
  const price = priceFor(view, me.id, space).amount;
  if (price > fundsOf(view, me.id)) return -Infinity;
  const gain = evaluator.gainFrom(afterPaying(afterGaining(view, me.id, space), me.id, price));
  const exposure = forecast.isThreatened(me.id) ? RAID_RISK * priceOf(view, space) : 0;
  // The deed can itself be mortgaged, so it uses up only the rest of its price.
  const outlay = Math.max(0, price - mortgageValue(view, space));
  return gain - exposure - OVERDRAFT * Math.max(0, outlay - Math.max(0, spare));
}

function whyBuy({ view, me, forecast }: Evaluator, space: number): string {
  const [name, region] = [spaceName(view, space), groupOf(space)];
  const saving = priceOf(view, space) - priceFor(view, me.id, space).amount;
  const owners = setOf(space).flatMap((other) => ownerOf(view, other) ?? []);
  const [ally, opponent] = [true, false].map((isAlly) =>
    owners.find((id) => id !== me.id && forecast.areAllies(me.id, id) === isAlly),
  );
  if (region && completes(view, me.id, space))
    return `${name} completes ${regionInWords(view, region)}, so you can build there.`;
  if (region && opponent && completes(view, opponent, space))
    return `${name} is the one lot that ${nameOf(opponent)} lacks in ${regionInWords(view, region)}.`;
  if (saving > 0) return `${name} costs you ${dollars(saving)} less than it adds to your net worth.`;
  if (saving < 0) return `${name} should earn you more than its ${dollars(-saving)} mark-up.`;
  if (!region) return `${name} keeps its price as net worth, and earns rent besides.`;
  const where = regionInWords(view, region);
  if (owners.includes(me.id))
    return `${name} gives you ${lotsOwned(view, me.id, region).length + 1} of the ${LOTS[region].length} lots in ${where}.`;
  if (ally) return `${name} adds to ${nameOf(ally)}'s stake in ${where}, which your side can unite by a trade.`;
  if (opponent) return `${name} keeps ${nameOf(opponent)} from completing ${where}.`;
  return `${name} is a first stake in ${where}, and keeps its price as net worth.`;
}

const isForSale = ({ view, me }: Evaluator) => !whyNotForSale(view, me.space);

/** The next step towards owning the space that it stands on, if it wants it. */
export function purchase(evaluator: Evaluator): Advice | undefined {
  const { me, decision } = evaluator;
  const [buy] = offered(evaluator, 'buy');
  if (!buy && !(decision.barred.some(({ verb }) => verb === 'buy') && isForSale(evaluator))) return undefined;
  if (bargainAt(evaluator, me.space, spareFunds(evaluator)) <= 0) return undefined;
  if (buy) return advising(buy, whyBuy(evaluator, me.space));
  const price = priceFor(evaluator.view, me.id, me.space).amount;
  const mayBorrow = evaluator.forecast.style.borrows || price < mortgageValue(evaluator.view, me.space);
  return raising(evaluator, price, [], `buy ${spaceName(evaluator.view, me.space)}`, mayBorrow);
}

export function passOver(evaluator: Evaluator): Advice {
  const { view, me, forecast } = evaluator;
  const [name, price] = [spaceName(view, me.space), priceFor(view, me.id, me.space).amount];
  const markup = price - priceOf(view, me.space);
  if (!isForSale(evaluator)) return declining(`${name} cannot be bought this turn.`);
  if (price > fundsOf(view, me.id)) return declining(`You cannot raise ${dollars(price)} without selling units.`);
  if (markup > 0) return declining(`${name} costs you ${dollars(markup)} more than it adds to your net worth.`);
  if (forecast.isThreatened(me.id))
    return declining(`An enemy fleet could raid ${name}, so the cash is safer in hand.`);
  if (spaceAt(me.space).kind === 'starship' && view.settings.dockingTax > 0)
    return declining(`${name} would earn you too little, after the Docking Tax on it.`);
  const rent = (rentsOf(view, me.space)[0] ?? 0) * (forecast.traffic(me.id)[me.space] ?? 0);
  return declining(
    rent >= 1
      ? `Bare, ${name} earns only ${about(rent)} a round, so keep the ${dollars(price)} for better things.`
      : `${name} would earn you little, so keep the ${dollars(price)} for better things.`,
  );
}
