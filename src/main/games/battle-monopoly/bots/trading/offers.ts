// The trades that it proposes: few, for what it lacks, and at a better price each time.
import { LOTS, REGIONS } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { playerIn, type Table, type Trade } from '@shared/battle-monopoly/table';
import { itemOf } from '../../rules/drawing/belongings';
import { propertyWorth } from '../../rules/ending/net-worth';
import { bankValue } from '../../rules/money/raising';
import { rebuffKey, swap, tradeable, whyNotTrade } from '../../rules/money/trade-terms';
import { rivalsOf } from '../../rules/players';
import { isGarrisoned, owned, setOf } from '../../rules/property/holdings';
import { interestDue } from '../../rules/property/mortgages';
import { judgeTrade } from '../cadet/trading';
import { withCash } from '../common/asking-price';
import { completes, mayPropose, proposalOf, roundedDown, roundedUp, wantedLots } from '../common/deals';
import type { Situation } from '../common/scoring';
import type { Hunch } from '../hunches/hunch';
import { raising, spareFunds } from '../hunches/property';
import { areAllies } from '../value/outlook';
import { TRADE_ERROR, gainWithAlly, isDeadlocked, profitFrom, verdictOn, type Deal } from './verdict';

/** How far it goes at each try, from a plain trader's price towards the most that it would pay. */
const SHARES = { ally: [0, 0.2, 0.4], opponent: [0.05, 0.45, 0.9] };
/** Rounds to wait after a refusal, before asking for the same things or asking that partner for anything. */
const PATIENCE = { sameThings: 4, samePartner: 2, inDeadlock: 10 };
/** After this many refusals it drops a deal, even at a price that it would itself accept. */
const MOST_TRIES = 5;
/** A deal that brings less is not worth the table's time. */
const WORTH_ASKING = 100;
/** The second price at which a deal is weighed, to learn what each dollar of it does. */
const PROBE = 200;
const ROTA = 3;

type Dealer = (trade: Trade) => Deal;

/** What it could ask this partner for, and give in return, before any cash. */
function swapsWith(table: Table, id: CharacterId, partner: CharacterId): Trade[] {
  if (areAllies(table, id, partner)) return wantedLots(table, id, partner).map((take) => swap(id, partner, [], take));
  const completing = (collector: CharacterId, holder: CharacterId) =>
    REGIONS.flatMap((region) => {
      const [own, theirs] = [owned(table, collector, LOTS[region]), owned(table, holder, LOTS[region])];
      const isWanted = theirs.length <= own.length || own.length + theirs.length === LOTS[region].length;
      return isWanted && theirs.length > 0 && !theirs.some((lot) => isGarrisoned(table, lot)) ? [theirs] : [];
    });
  const inReturn = wantedLots(table, partner, id);
  const lots = completing(id, partner).flatMap((take) =>
    [[], ...inReturn.filter(([lot = 0]) => !setOf(lot).some((other) => take.includes(other)))].map((give) =>
      swap(id, partner, give, take),
    ),
  );
  const items = (['shuttle', 'protocolDroid'] as const).flatMap((power) => {
    const [card, bare] = [itemOf(playerIn(table, partner), power), swap(id, partner, [], [])];
    return card && !itemOf(playerIn(table, id), power) ? [{ ...bare, take: { ...bare.take, cards: [card] } }] : [];
  });
  return [...lots, ...items];
}

/** The offer, or the mortgage that it needs first. */
function proposing(situation: Situation, trade: Trade, worth: number): Hunch[] {
  const { view, me } = situation;
  if (!whyNotTrade(view, trade, null)) return [{ ...proposalOf(trade), worth, error: TRADE_ERROR }];
  const needed = trade.give.cash + interestDue(view, trade.take.properties);
  const spared = [...trade.give.properties, ...trade.take.properties].flatMap(setOf);
  const mortgages = worth > 0 && needed > me.cash ? raising(situation, needed, spared, worth) : [];
  // No playout makes the offer that would follow, so none could show what the mortgage is for.
  return mortgages.map((mortgage) => ({ ...mortgage, error: 0 }));
}

function offersOf(situation: Situation, dealOf: Dealer, bare: Trade, spare: number): Hunch[] {
  const { view, me } = situation;
  const [partner, rebuff] = [bare.with, view.rebuffs[rebuffKey(bare)]];
  const isAlly = areAllies(view, me.id, partner);
  const isLastResort = isDeadlocked(view) && bare.give.properties.length > 0;
  const [times, waited] = [rebuff?.times ?? 0, view.round - (rebuff?.round ?? -Infinity)];
  const share = waited < PATIENCE.sameThings ? undefined : SHARES[isAlly ? 'ally' : 'opponent'][times];
  const mayTryFairly = !isAlly && (isLastResort ? waited >= PATIENCE.inDeadlock : times < MOST_TRIES);
  if (share === undefined && !mayTryFairly) return [];

  const even = propertyWorth(view, bare.take.properties) - propertyWorth(view, bare.give.properties);
  const plain = isAlly ? even : -judgeTrade(view, bare, partner).profit;
  const least = Math.max(plain, -playerIn(view, partner).cash);
  if (least > spare) return [];
  const gainIn = (deal: Deal) => (isAlly ? gainWithAlly(deal) : profitFrom(deal, me.id));
  const low = dealOf(withCash(bare, least));
  if (gainIn(low) < (isAlly || bare.give.properties.length === 0 ? 0 : -2 * TRADE_ERROR)) return [];
  const high = dealOf(withCash(bare, least + PROBE));
  /** Profit is nearly a straight line in the price. */
  const lineOf = (profitIn: (deal: Deal) => number) => {
    const [profit, slope] = [profitIn(low), (profitIn(high) - profitIn(low)) / PROBE || 1];
    return { at: (cash: number) => profit + slope * (cash - least), evenAt: least - profit / slope, slope };
  };
  const own = lineOf(gainIn);
  const refused = rebuff?.offers[0];
  const isNew = (cash: number) =>
    isLastResort ||
    refused?.give.properties.join() !== bare.give.properties.join() ||
    cash > refused.give.cash - refused.take.cash;
  const hunches: Hunch[] = [];
  if (share !== undefined && own.at(least) > WORTH_ASKING / (isAlly ? 4 : 1)) {
    const most = Math.min(spare, isAlly ? least + even : own.evenAt);
    const cash = Math.min(roundedUp(least + share * (most - least)), roundedDown(spare));
    if (cash >= least && isNew(cash)) hunches.push(...proposing(situation, withCash(bare, cash), own.at(cash)));
  }
  if (!mayTryFairly) return hunches;
  // The price at which it would itself agree, in the partner's place. His margin bends the line, hence a second look.
  const theirs = lineOf((deal) => profitFrom(deal, partner));
  const guess = roundedUp(Math.max(-playerIn(view, partner).cash, theirs.evenAt) + 20);
  if (!(guess <= Math.min(spare, me.cash) && own.at(guess) >= -2 * TRADE_ERROR)) return hunches;
  const short = Math.max(0, -profitFrom(dealOf(withCash(bare, guess)), partner));
  const fair = roundedUp(guess + (short > 0 ? 20 + (1.3 * short) / theirs.slope : 0));
  const deal = dealOf(withCash(bare, fair));
  if (!(fair <= Math.min(spare, me.cash)) || !isNew(fair) || verdictOn(deal, partner).cause) return hunches;
  return [...hunches, ...proposing(situation, deal.trade, gainIn(deal) - (isLastResort ? 0 : WORTH_ASKING))];
}

/** The least sale at the printed price that would stave off bankruptcy, to an ally if one can pay. */
function rescue({ view, me, decision: { debt } }: Situation): Hunch[] {
  if (!debt || debt.raisable >= debt.amount) return [];
  const free = tradeable(view, me.id);
  const parcels = free.map((_, last) => free.slice(0, last + 1));
  const isAlly = (id: CharacterId) => Number(areAllies(view, me.id, id));
  const buyers = rivalsOf(view, me.id).sort((one, other) => isAlly(other.id) - isAlly(one.id) || other.cash - one.cash);
  const sale = buyers
    .flatMap(({ id }) => parcels.map((parcel) => swap(me.id, id, parcel, [], -propertyWorth(view, parcel))))
    .find(
      (trade) =>
        trade.take.cash - bankValue(view, me.id, trade.give) >= debt.amount - debt.raisable &&
        !view.rebuffs[rebuffKey(trade)] &&
        !whyNotTrade(view, trade, debt.owedInAll),
    );
  return sale ? [{ ...proposalOf(sale), worth: Infinity }] : [];
}

export function offering(situation: Situation, dealer: () => Dealer): Hunch[] {
  const { view, me, decision } = situation;
  if (!mayPropose(situation)) return [];
  if (decision.debt) return rescue(situation);
  const hasJustRefused = (partner: CharacterId) =>
    Object.values(view.rebuffs).some(
      ({ round, offers }) =>
        view.round - round < PATIENCE.samePartner &&
        offers.some((offer) => offer.with === partner && areAllies(view, me.id, offer.from)),
    );
  // Weighing a deal is dear, so those with an opponent that are not a plain purchase of a last lot take turns.
  const isDue = ({ with: partner, give, take }: Trade, place: number) =>
    areAllies(view, me.id, partner) ||
    (give.properties.length === 0 && take.properties.some((lot) => completes(view, me.id, lot))) ||
    (place + view.round) % ROTA === 0 ||
    isDeadlocked(view);
  const swaps = rivalsOf(view, me.id)
    .flatMap(({ id }) => (hasJustRefused(id) ? [] : swapsWith(view, me.id, id)))
    .filter(isDue);
  if (swaps.length === 0) return [];
  const [dealOf, spare] = [dealer(), spareFunds(situation)];
  return swaps.flatMap((bare) => offersOf(situation, dealOf, bare, spare));
}
