// MB-12: offering a trade and carrying it out.
import { nameOf } from '@shared/battle-monopoly/characters';
import { spaceNames } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { CardId, Goods, Table, Trade } from '@shared/battle-monopoly/table';
import { count, listed } from '@shared/words';
import { cardTitle } from '../../cards/faces';
import { handOver } from '../drawing/decks';
import type { FrameOf } from '../frames';
import { changeDeed, logDeeds, reviewRegions } from '../property/deeds';
import { receivingMortgages } from '../property/mortgages';
import { announce, interrupt, type Play } from '../state';
import { countProposal } from '../turn/proposals';
import { transfer } from './cash';
import { partiesTo, thingsIn } from './trade-terms';

export function goodsInWords(table: Table, { cash, properties, cards }: Goods): string {
  const isJailCard = (card: CardId) =>
    table.players.some(({ held }) => held.some((kept) => kept.card === card && kept.as === 'jailCard'));
  const titles = cards.map((card) => (isJailCard(card) ? 'jail card' : cardTitle(table, card)));
  const named = [...new Set(titles)].sort().map((title) => {
    const copies = titles.filter((other) => other === title).length;
    return copies > 1 ? count(copies, title) : `${/^[AEIOU]/.test(title) ? 'an' : 'a'} ${title}`;
  });
  return listed([...spaceNames(table, properties), ...named, ...(cash > 0 ? [dollars(cash)] : [])]) || 'nothing';
}

function offerInWords(table: Table, { from, with: partner, give, take }: Trade): string {
  const asked = goodsInWords(table, take);
  return give.cash === 0 && !thingsIn(give)
    ? `${nameOf(from)} asked ${nameOf(partner)} for ${asked} as a gift.`
    : `${nameOf(from)} offered ${nameOf(partner)} ${goodsInWords(table, give)} for ${asked}.`;
}

export function offerTrade(play: Play, { trade, allowance }: FrameOf<'offerTrade'>): void {
  countProposal(play.table, trade.from, allowance);
  const text = offerInWords(play.table, trade);
  announce(play, { type: 'tradeOffered', player: trade.from, trade, rule: 'MB-12', text });
  interrupt(play, { type: 'answerTrade', player: trade.with, trade });
}

export function makeTrade(play: Play, { trade }: FrameOf<'makeTrade'>): void {
  const { table } = play;
  const text = `${nameOf(trade.with)} accepted the trade.`;
  announce(play, { type: 'traded', player: trade.with, trade, rule: 'MB-12', text });
  for (const { id, other, gives } of partiesTo(trade)) {
    transfer(play, id, other, gives.cash, 'MB-12');
    handOver(table, id, other, gives.cards);
    for (const space of gives.properties) changeDeed(table, space, { owner: other });
  }
  logDeeds(play, [...trade.give.properties, ...trade.take.properties], null, 'MB-12');
  reviewRegions(play);
  interrupt(play, ...partiesTo(trade).flatMap(({ id, gets }) => receivingMortgages(table, id, gets.properties)));
}
