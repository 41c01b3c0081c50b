// MB-12 and BR-8: which trades are legal.
import type { Debtor } from '@shared/battle-monopoly/bargaining';
import { isProperty } from '@shared/battle-monopoly/board';
import { isCardId } from '@shared/battle-monopoly/card-ids';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { NO_GOODS, deedIn, playerIn, type Goods, type Table, type Trade } from '@shared/battle-monopoly/table';
import type { Reason } from '@shared/play';
import { cardTitle } from '../../cards/faces';
import { transferableCards } from '../drawing/belongings';
import { propertyWorth } from '../ending/net-worth';
import { stillIn } from '../players';
import { isGarrisoned, owned, ownerOf } from '../property/holdings';
import { interestDue } from '../property/mortgages';
import { bankValue, raisable } from './raising';

/** Properties for properties. The proposer also pays `cash`, or is paid if it is negative. */
export const swap = (from: CharacterId, partner: CharacterId, give: number[], take: number[], cash = 0): Trade => ({
  from,
  with: partner,
  give: { ...NO_GOODS, cash: Math.max(0, cash), properties: give },
  take: { ...NO_GOODS, cash: Math.max(0, -cash), properties: take },
});

/** The same terms, as the other party would propose them. */
export const turnedRound = (trade: Trade): Trade => ({
  from: trade.with,
  with: trade.from,
  give: trade.take,
  take: trade.give,
});

export const thingsIn = ({ properties, cards }: Goods): string =>
  properties.length + cards.length > 1 ? [...properties, ...cards].sort().join() : `${properties[0] ?? cards[0] ?? ''}`;

const amountIn = ({ properties, cards }: Goods) => properties.length + cards.length;

const termsOf = ({ give, take }: Trade) => `${give.cash} ${thingsIn(give)} for ${take.cash} ${thingsIn(take)}`;

/** Refusals are counted together for offers when they ask for the same things, or sell the same things for cash. */
export const rebuffKey = ({ from, with: partner, give, take }: Trade): string =>
  `${from} ${partner} ${thingsIn(take) || `sell ${thingsIn(give)}`}`;

/** Every refused offer counts, or a player could alternate between two of them for ever. */
export function refusedThisRound({ rebuffs, round }: Table, trade: Trade): Trade[] {
  const rebuff = rebuffs[rebuffKey(trade)];
  return rebuff?.round === round ? rebuff.offers : [];
}

/** Each party, with what it hands over and what it gets. */
export const partiesTo = (trade: Trade) =>
  [
    { id: trade.from, other: trade.with, gives: trade.give, gets: trade.take },
    { id: trade.with, other: trade.from, gives: trade.take, gets: trade.give },
  ] as const;

export type Party = ReturnType<typeof partiesTo>[number];

export const wouldOwn = (table: Table, { id, gives, gets }: Party, space: number): boolean =>
  gets.properties.includes(space) || (ownerOf(table, space) === id && !gives.properties.includes(space));

const refusal = (reason: string, rule = 'MB-12'): Reason => ({ reason, rule });

function whyUntradeable(table: Table, id: CharacterId, space: number): Reason | null {
  const [name, property] = [nameOf(id), spaceName(table, space)];
  if (!isProperty(space)) return refusal(`${property} is not a property.`);
  if (ownerOf(table, space) !== id) return refusal(`${name} does not own ${property}.`);
  if (isGarrisoned(table, space))
    return refusal(`${property} cannot be traded while ${name} has units in its region.`, 'MB-10');
  return deedIn(table, space).sabotage
    ? refusal(`The ${property} cannot be traded while it is sabotaged.`, 'BR-56')
    : null;
}

export const tradeable = (table: Table, id: CharacterId): number[] =>
  owned(table, id).filter((space) => !whyUntradeable(table, id, space));

function whyNotGive(table: Table, id: CharacterId, { cash, properties, cards }: Goods): Reason | null {
  const player = playerIn(table, id);
  const name = nameOf(id);
  const things = properties.length + cards.length;
  if (things > 1 && new Set([...properties, ...cards]).size < things) return refusal('Something is listed twice.');
  if (cash > player.cash) return refusal(`${name} has only ${dollars(player.cash)}.`);
  for (const space of properties) {
    const reason = whyUntradeable(table, id, space);
    if (reason) return reason;
  }
  const missing = cards.find((card) => !transferableCards(player).includes(card));
  if (missing === undefined) return null;
  if (!isCardId(missing)) return refusal(`There is no card "${missing}".`);
  return player.held.some(({ card }) => card === missing)
    ? refusal('An escort or a guide cannot be traded.', 'BR-8')
    : refusal(`${name} does not hold that ${cardTitle(table, missing)}.`);
}

/** What a trade adds to all that its proposer could raise. */
export const raisedBy = (table: Table, { from, give, take }: Trade): number =>
  bankValue(table, from, take) - bankValue(table, from, give) - interestDue(table, take.properties);

/** BR-90: if a trade leaves the debt unpayable, it must raise what the debtor can pay, and sell nothing below its worth. */
function cheatsCreditor(table: Table, trade: Trade, owed: number): boolean {
  const { from, give, take } = trade;
  const change = raisedBy(table, trade);
  const worth = ({ cash, properties }: Goods) => cash + propertyWorth(table, properties);
  return raisable(table, from) + change < owed && (change <= 0 || worth(take) < worth(give));
}

/** Whoever names the terms, they must be fair to the creditor of a `debtor` among the parties. */
export function whyIllegal(table: Table, trade: Trade, debtor?: Debtor): Reason | null {
  const { from, with: partner, give, take } = trade;
  if (partner === from) return refusal('You cannot trade with yourself.');
  if (!stillIn(table, partner)) return refusal(`${nameOf(partner)} is not in the game.`);
  if (amountIn(give) + amountIn(take) === 0)
    return refusal('A trade needs a property or a card: cash alone would be a loan or a gift.', 'BR-88');
  const impossible = whyNotGive(table, from, give) ?? whyNotGive(table, partner, take);
  if (impossible) return impossible;
  for (const { id, gives, gets } of partiesTo(trade)) {
    const interest = interestDue(table, gets.properties);
    if (playerIn(table, id).cash - gives.cash + gets.cash < interest) {
      const reason = `${nameOf(id)} could not pay the ${dollars(interest)} interest on the mortgaged property.`;
      return refusal(reason, 'BR-88');
    }
  }
  return debtor && cheatsCreditor(table, debtor.player === from ? trade : turnedRound(trade), debtor.owed)
    ? refusal('A debtor may not trade away what the debt needs.', 'BR-90')
    : null;
}

/** For an opening offer. `owed` is the proposer's unpaid debt, if any. */
export function whyNotTrade(table: Table, trade: Trade, owed: number | null): Reason | null {
  const illegal = whyIllegal(table, trade, owed === null ? undefined : { player: trade.from, owed });
  if (illegal) return illegal;
  return refusedThisRound(table, trade).some((refused) => termsOf(refused) === termsOf(trade))
    ? refusal(`${nameOf(trade.with)} has already refused that offer this round.`, 'BR-89')
    : null;
}
