// The trades that it proposes: few, for lots that its regions lack, and at a better price each time.
import { PROPERTIES, groupOf } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Table, Trade } from '@shared/battle-monopoly/table';
import type { Advice } from '@shared/play';
import { propertyWorth } from '../../rules/ending/net-worth';
import { rebuffKey, swap, whyNotTrade } from '../../rules/money/trade-terms';
import { rivalsOf } from '../../rules/players';
import { hasUnitsOn, regionInWords, setOf } from '../../rules/property/holdings';
import { interestDue } from '../../rules/property/mortgages';
import { mayPropose, proposalOf, roundedDown, roundedUp, wantedLots } from '../common/deals';
import type { Evaluator } from './evaluator';
import { raising, spareFunds } from './funds';
import { cashHeadroom, finalVerdict, regionCompleted, verdictOn } from './trading';
import { afterTrade } from './what-if';

/** How far it goes at each try, from the printed price towards the most that it would pay. There are no more tries. */
const SHARES = { ally: [0, 0.3, 0.6], opponent: [0.55, 0.75, 0.95] };
/** An opponent is not asked to sell for less than this many times the printed price. */
const LEAST_BID = 1.5;
/** Rounds to wait after a refusal, before asking for the same things, or asking that partner for anything. */
const PATIENCE = { sameThings: 4, samePartner: 2 };
/** A deal that brings less is not worth the table's time. */
const WORTH_ASKING = 100;
/** If nobody has built by this round, it goes on offering even swaps, this many rounds apart, or the game might never end. */
const DEADLOCK = { round: 40, patience: 10 };

export const proposing = (trade: Trade, reason: string): Advice => ({
  ...proposalOf(trade),
  label: `Offer ${nameOf(trade.with)} a trade`,
  reason,
});

/** The partner has just turned down an offer from the bot or from one of its allies. */
const hasJustRefused = ({ view, me, forecast }: Evaluator, partner: CharacterId) =>
  Object.values(view.rebuffs).some(
    ({ round, offers }) =>
      view.round - round < PATIENCE.samePartner &&
      offers.some((offer) => offer.with === partner && forecast.areAllies(me.id, offer.from)),
  );

const isDeadlocked = (table: Table) =>
  !table.isBlackMarketOpen && table.round >= DEADLOCK.round && !hasUnitsOn(table, PROPERTIES);

interface Offer {
  trade: Trade;
  merit: number;
}

function offerFor(evaluator: Evaluator, partner: CharacterId, give: number[], take: number[], spare: number): Offer[] {
  const { view, me, forecast } = evaluator;
  const at = (cash: number) => swap(me.id, partner, give, take, cash);
  const rebuff = view.rebuffs[rebuffKey(at(0))];
  const isAlly = forecast.areAllies(me.id, partner);
  const shares = SHARES[isAlly ? 'ally' : 'opponent'];
  const isLastResort = isDeadlocked(view) && give.length > 0;
  const share = isLastResort ? shares.at(-1) : shares[rebuff?.times ?? 0];
  const patience = isLastResort ? DEADLOCK.patience : PATIENCE.sameThings;
  if (share === undefined || (rebuff && view.round - rebuff.round < patience)) return [];

  const even = propertyWorth(view, take) - propertyWorth(view, give);
  const least = isAlly || give.length > 0 ? even : LEAST_BID * even;
  if (least >= spare) return [];
  const profitAt = (cash: number) => verdictOn(evaluator, at(cash)).profit;
  const surplus = profitAt(even);
  if (surplus < WORTH_ASKING) return [];
  const premium = share > 0 ? (share * (spare - even) * surplus) / Math.max(1, surplus - profitAt(spare)) : 0;
  const most = Math.min(spare, even + cashHeadroom(evaluator, at(even)));
  const cash = Math.min(roundedUp(even + premium), roundedDown(most));
  const trade = at(cash);
  const refused = rebuff?.offers[0];
  const isNoBetter =
    refused && refused.give.properties.join() === give.join() && cash <= refused.give.cash - refused.take.cash;
  if (cash < least || (isNoBetter && !isLastResort)) return [];
  const { profit, objection } = finalVerdict(evaluator, trade);
  return objection ? [] : [{ trade, merit: isLastResort ? -premium : profit }];
}

function offersTo(evaluator: Evaluator, partner: CharacterId, spare: () => number): Offer[] {
  const { view, me, forecast } = evaluator;
  const wishes = wantedLots(view, me.id, partner);
  if (wishes.length === 0 || hasJustRefused(evaluator, partner)) return [];
  const inReturn = forecast.areAllies(me.id, partner) ? [] : wantedLots(view, partner, me.id);
  return wishes.flatMap((take) =>
    [[], ...inReturn.filter(([lot = 0]) => !setOf(lot).some((other) => take.includes(other)))].flatMap((give) =>
      offerFor(evaluator, partner, give, take, spare()),
    ),
  );
}

export function makeOffer(evaluator: Evaluator): Advice | undefined {
  const { view, me } = evaluator;
  if (!mayPropose(evaluator)) return undefined;
  let spare: number | undefined;
  const offers = rivalsOf(view, me.id).flatMap(({ id }) =>
    offersTo(evaluator, id, () => (spare ??= spareFunds(evaluator))),
  );
  for (const { trade } of offers.sort((one, other) => other.merit - one.merit)) {
    const { give, take } = trade;
    if (!whyNotTrade(view, trade, null)) return proposing(trade, whyOffer(evaluator, trade));
    const needed = give.cash + interestDue(view, take.properties);
    const spared = [...give.properties, ...take.properties].flatMap(setOf);
    const purpose = `bid for ${spaceName(view, take.properties[0] ?? 0)}`;
    const mortgage = needed > me.cash ? raising(evaluator, needed, spared, purpose) : undefined;
    if (mortgage) return mortgage;
  }
  return undefined;
}

function whyOffer({ view, me }: Evaluator, trade: Trade): string {
  const { give, take } = trade;
  const price = give.properties.length > 0 ? 'This swap' : dollars(give.cash);
  const region = groupOf(take.properties[0] ?? 0);
  const terms = `${price} for ${nameOf(trade.with)}'s stake${region ? ` in ${regionInWords(view, region)}` : ''}`;
  return regionCompleted(afterTrade(view, trade), me.id, take.properties)
    ? `${terms} would complete the region, so that you can build.`
    : `${terms} would bring you within one lot of the region.`;
}
