// MB-12 and BR-8: which trades are legal, and making them.
import { spaceAt, spaceName } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { DECLINE } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type CardId, type Goods, type Table, type Trade } from '@shared/battle-monopoly/table';
import { count, listed } from '@shared/words';
import { cardTitle } from '../cards/faces';
import { isCardId } from '../cards/ids';
import { transferableCards } from './belongings';
import { transfer } from './cash';
import { handOver } from './decks';
import { changeDeed, reviewRegions, showDeeds } from './deeds';
import { sum } from './dice';
import { propertyWorth } from './ending';
import type { Allowance, FrameOf } from './frames';
import { isGarrisoned, ownerOf } from './holdings';
import { interestDue, receivingMortgages } from './mortgages';
import { stillIn, turnOn } from './players';
import { decline, type Prompt } from './prompt';
import { bankValue, raisable } from './raising';
import { announce, interrupt, type Play } from './state';

/** With this, and no repeat of a refused offer within a round, haggling always ends. */
export const MAX_PROPOSALS = 6;

export const whyNoMoreProposals = (table: Table, id: CharacterId, allowance: Allowance): string | null =>
  (turnOn(table)[allowance][id] ?? 0) >= MAX_PROPOSALS
    ? `You have made ${MAX_PROPOSALS} proposals this turn, which is the limit.`
    : null;

export function countProposal(table: Table, id: CharacterId, allowance: Allowance): void {
  const made = turnOn(table)[allowance];
  made[id] = (made[id] ?? 0) + 1;
}

const thingsIn = ({ properties, cards }: Goods) => [...properties, ...cards].sort().join();
const termsOf = ({ give, take }: Trade) => `${give.cash} ${thingsIn(give)} for ${take.cash} ${thingsIn(take)}`;

/** Offers count as the same business when they ask for the same things, or sell the same things for cash. */
export const rebuffKey = ({ from, with: partner, give, take }: Trade): string =>
  `${from} ${partner} ${thingsIn(take) || `sell ${thingsIn(give)}`}`;

/** All are kept, so that two offers cannot take turns. */
function refusedThisRound({ rebuffs, round }: Table, trade: Trade): Trade[] {
  const rebuff = rebuffs[rebuffKey(trade)];
  return rebuff?.round === round ? rebuff.offers : [];
}

/** Each party, with what it hands over and what it gets. */
export const partiesTo = (trade: Trade) =>
  [
    { id: trade.from, other: trade.with, gives: trade.give, gets: trade.take },
    { id: trade.with, other: trade.from, gives: trade.take, gets: trade.give },
  ] as const;

function whyNotGive(table: Table, id: CharacterId, { cash, properties, cards }: Goods): string | null {
  const player = playerIn(table, id);
  const name = nameOf(id);
  if (new Set([...properties, ...cards]).size < properties.length + cards.length) return 'Something is listed twice.';
  if (cash > player.cash) return `${name} has only ${dollars(player.cash)}.`;
  for (const space of properties) {
    if (spaceAt(space).price === 0) return `${spaceName(space)} is not a property.`;
    if (ownerOf(table, space) !== id) return `${name} does not own ${spaceName(space)}.`;
    if (isGarrisoned(table, space))
      return `${spaceName(space)} cannot be traded while ${name} has units in its region.`;
  }
  const missing = cards.find((card) => !transferableCards(player).includes(card));
  if (missing === undefined) return null;
  if (!isCardId(missing)) return `There is no card "${missing}".`;
  return player.held.some(({ card }) => card === missing)
    ? 'An escort or a guide cannot be traded.'
    : `${name} does not hold that ${cardTitle(missing)}.`;
}

/** A trade that still leaves the debt out of reach must bring it nearer, and not by selling below a property's worth. */
function cheatsCreditor(table: Table, { from, give, take }: Trade, owed: number): boolean {
  const change = bankValue(table, from, take) - bankValue(table, from, give) - interestDue(table, take.properties);
  const worth = ({ cash, properties }: Goods) => cash + sum(properties.map((space) => propertyWorth(table, space)));
  return raisable(table, from) + change < owed && (change <= 0 || worth(take) < worth(give));
}

/** `owed` is the proposer's unpaid debt, if any. */
export function whyNotTrade(table: Table, trade: Trade, owed: number | null): string | null {
  const { from, with: partner, give, take } = trade;
  if (partner === from) return 'You cannot trade with yourself.';
  if (!stillIn(table, partner)) return `${nameOf(partner)} is not in the game.`;
  if (!thingsIn(give) && !thingsIn(take))
    return 'A trade needs a property or a card: cash alone would be a loan or a gift.';
  const impossible = whyNotGive(table, from, give) ?? whyNotGive(table, partner, take);
  if (impossible) return impossible;
  for (const { id, gives, gets } of partiesTo(trade)) {
    const interest = interestDue(table, gets.properties);
    if (playerIn(table, id).cash - gives.cash + gets.cash < interest) {
      return `${nameOf(id)} could not pay the ${dollars(interest)} interest on the mortgaged property.`;
    }
  }
  if (owed !== null && cheatsCreditor(table, trade, owed)) return 'A debtor may not trade away what the debt needs.';
  return refusedThisRound(table, trade).some((refused) => termsOf(refused) === termsOf(trade))
    ? `${nameOf(partner)} has already refused that offer this round.`
    : null;
}

export function goodsInWords(table: Table, { cash, properties, cards }: Goods): string {
  const isJailCard = (card: CardId) =>
    table.players.some(({ held }) => held.some((kept) => kept.card === card && kept.as === 'jailCard'));
  const titles = cards.map((card) => (isJailCard(card) ? 'jail card' : cardTitle(card)));
  const named = [...new Set(titles)].sort().map((title) => {
    const copies = titles.filter((other) => other === title).length;
    return copies > 1 ? count(copies, title) : `${/^[AEIOU]/.test(title) ? 'an' : 'a'} ${title}`;
  });
  return listed([...properties.map(spaceName), ...named, ...(cash > 0 ? [dollars(cash)] : [])]) || 'nothing';
}

function offerInWords(table: Table, { from, with: partner, give, take }: Trade): string {
  const asked = goodsInWords(table, take);
  return give.cash === 0 && !thingsIn(give)
    ? `${nameOf(from)} asked ${nameOf(partner)} for ${asked} as a gift.`
    : `${nameOf(from)} offered ${nameOf(partner)} ${goodsInWords(table, give)} for ${asked}.`;
}

export function offerTrade(play: Play, { trade, allowance }: FrameOf<'offerTrade'>): void {
  countProposal(play.table, trade.from, allowance);
  announce(play, {
    type: 'tradeOffered',
    player: trade.from,
    trade,
    text: offerInWords(play.table, trade),
  });
  interrupt(play, { type: 'answerTrade', player: trade.with, trade });
}

export function tradePrompt({ table }: Play, { player, trade }: FrameOf<'answerTrade'>): Prompt {
  return {
    seat: player,
    kind: 'trade',
    prompt: `${nameOf(trade.from)} offers a trade`,
    hint: `You would get ${goodsInWords(table, trade.give)}, and give ${goodsInWords(table, trade.take)}.`,
    trade,
    offer: { from: trade.from, refusal: DECLINE },
    entries: [
      decline('Refuse', [{ type: 'refuseTrade', trade }]),
      { id: 'accept', verb: 'accept', label: 'Accept', effects: [{ type: 'makeTrade', trade }] },
    ],
  };
}

export function refuseTrade(play: Play, { trade }: FrameOf<'refuseTrade'>): void {
  const { table } = play;
  const key = rebuffKey(trade);
  const offers = [trade, ...refusedThisRound(table, trade)];
  const rebuff = { times: (table.rebuffs[key]?.times ?? 0) + 1, round: table.round, offers };
  table.rebuffs = { ...table.rebuffs, [key]: rebuff };
  announce(play, { type: 'tradeRefused', player: trade.with, trade, text: `${nameOf(trade.with)} refused.` });
}

export function makeTrade(play: Play, { trade }: FrameOf<'makeTrade'>): void {
  const { table } = play;
  announce(play, { type: 'traded', player: trade.with, trade, text: `${nameOf(trade.with)} accepted the trade.` });
  for (const { id, other, gives } of partiesTo(trade)) {
    transfer(play, id, other, gives.cash, '');
    handOver(table, id, other, gives.cards);
    for (const space of gives.properties) changeDeed(table, space, { owner: other });
  }
  showDeeds(play, [...trade.give.properties, ...trade.take.properties], null);
  reviewRegions(play);
  interrupt(play, ...partiesTo(trade).flatMap(({ id, gets }) => receivingMortgages(table, id, gets.properties)));
}
