// The words for why it buys, builds, borrows and sells.
import { LOTS, groupOf, spaceAt } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { priceOf, spaceName } from '@shared/battle-monopoly/edition';
import { highestBid } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import { count } from '@shared/words';
import { isInWholeRegion, lotsOwned, ownerOf, regionInWords, setOf } from '../../rules/property/holdings';
import { capitalRent, fullRent, priceFor, rentWith } from '../../rules/property/prices';
import { completes } from '../common/deals';
import { costOf, fighterGoal, offered } from '../common/scoring';
import { building, hiring, sheltering } from '../hunches/investing';
import { premiumOn, purchase } from '../hunches/property';
import { isThreatened } from '../value/fleets';
import { areAllies, fundsOf, roundsLeft, trafficAt } from '../value/outlook';
import { about, type Why } from './words';

/** A payback longer than this many rounds is not the reason to build. */
const SLOW_PAYBACK = 30;

export const whyBuy: Why = ({ view, me }, { space = 0 }) => {
  const [name, region] = [spaceName(view, space), groupOf(space)];
  const saving = priceOf(view, space) - priceFor(view, me.id, space).amount;
  const owners = setOf(space).flatMap((other) => ownerOf(view, other) ?? []);
  const [ally, opponent] = [true, false].map((isAlly) =>
    owners.find((id) => id !== me.id && areAllies(view, me.id, id) === isAlly),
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
};

export const whyNotBuy: Why = ({ view, me }) => {
  const [name, price] = [spaceName(view, me.space), priceFor(view, me.id, me.space).amount];
  const markup = price - priceOf(view, me.space);
  if (price > fundsOf(view, me.id)) return `You cannot raise ${dollars(price)} without selling units.`;
  if (markup > 0) return `${name} costs you ${dollars(markup)} more than it adds to your net worth.`;
  if (isThreatened(view, me.id)) return `An enemy fleet could raid ${name}, so the cash is safer in hand.`;
  return spaceAt(me.space).kind === 'starship' && view.settings.dockingTax > 0
    ? `${name} would earn you too little, after the Docking Tax on it.`
    : `${name} would earn you little, so keep the ${dollars(price)} for better things.`;
};

export const whyBid: Why = ({ view, me, decision: { auction, space = 0 } }, option) => {
  const [name, leader] = [spaceName(view, space), auction && highestBid(auction)];
  if (option.verb !== 'bid')
    return leader
      ? `${name} is not worth outbidding ${nameOf(leader.player)}.`
      : `The cash is of more use than ${name}.`;
  const worth = priceOf(view, space) + premiumOn(view, me.id, space);
  return worth > costOf(option)
    ? `Winning ${name} is worth ${about(worth)} to you, which is more than this bid.`
    : `Winning ${name} is worth a high bid, to keep it from the others.`;
};

export const whyBuild: Why = ({ view, me }, option) => {
  const { verb, space = 0 } = option;
  const [name, { fighters, capitals }] = [spaceName(view, space), deedIn(view, space)];
  if (capitals > 0) return `Another unit at ${name} adds to your fleet there.`;
  const units = verb === 'buildCapital' ? 1 : fighterGoal(fighters) - fighters;
  const rent = verb === 'buildCapital' ? capitalRent(view, space) : rentWith(view, space, fighters + units);
  const perRound = (rent - fullRent(view, space, verb !== 'hireMerc')) * trafficAt(view, me.id, space);
  if (perRound <= 0) return `It adds nothing to the rent that ${name} earns, but units there make a fleet.`;
  const payback = Math.max(1, Math.round((units * costOf(option)) / perRound));
  const kind = `${fighters > 0 ? 'more ' : ''}${verb === 'hireMerc' ? 'merc' : 'fighter'}`;
  const raise = `${verb === 'buildCapital' ? 'A capital ship' : count(units, kind)} would raise the rent at ${name} to ${dollars(rent)}`;
  return payback <= Math.min(roundsLeft(view), SLOW_PAYBACK)
    ? `${raise}, and pay back in about ${count(payback, 'round')}.`
    : `${raise}, and ${verb === 'hireMerc' ? 'half the cost stays' : 'the cost stays'} as net worth.`;
};

export const whyMend: Why = ({ view, me }, option) => {
  const { verb, space = 0 } = option;
  const [name, region] = [spaceName(view, space), groupOf(space)];
  if (verb === 'repair') return `The ${name} earns no rent until it is repaired.`;
  if (verb === 'payBill') return `${name} earns no rent until the ${dollars(costOf(option))} bill is paid.`;
  return region && (isInWholeRegion(view, me.id, space) || view.isBlackMarketOpen)
    ? `The mortgage on ${name} stops its rent, and bars new units in ${regionInWords(view, region)}.`
    : `You have cash to spare, and ${name} earns no rent while it is mortgaged.`;
};

export const whyMortgage: Why = (situation, { id, space = 0, cash = 0 }) => {
  const [{ view, me }, name] = [situation, spaceName(situation.view, space)];
  const isFor = (step: typeof purchase) => step(situation).some(({ option }) => option === id);
  if (offered(situation, 'end').length > 0 && isFor(sheltering))
    return `An enemy fleet could raid ${name}, and a mortgage puts ${dollars(cash)} of it out of reach.`;
  const other = isFor(building) ? 'build' : isFor(hiring) ? 'hire mercs' : 'make an offer';
  return `Mortgaging ${name} raises ${dollars(cash)} to ${isFor(purchase) ? `buy ${spaceName(view, me.space)}` : other}.`;
};

export const whyMeetDebt: Why = ({ view, me, decision: { debt } }, { verb, space = 0 }) => {
  const { amount = 0, raisable = 0 } = debt ?? {};
  if (verb === 'bankrupt')
    return `Selling everything brings only ${dollars(raisable)} of the ${dollars(amount)} that you owe.`;
  if (verb !== 'raiseCash') return `A unit at ${spaceName(view, space)} is what you will miss least.`;
  return fundsOf(view, me.id) >= amount
    ? `Mortgages cover the ${dollars(amount - me.cash)} that you lack, and cost you no net worth.`
    : 'Mortgages cannot cover it, so some units must go, and the cheapest go first.';
};
