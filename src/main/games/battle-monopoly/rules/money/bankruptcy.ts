// What becomes of a player who leaves the game, and of all they own (MB-18, BR-84).
import { sum } from '@engine/statistics';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { accountName } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Account } from '@shared/battle-monopoly/table';
import { thawIfAlone } from '../abilities/traps';
import { transferableCards } from '../drawing/belongings';
import { discard, handOver } from '../drawing/decks';
import { FATES, finish, survivorsResult, type Departure } from '../ending/victory';
import type { FrameOf } from '../frames';
import { ownTurn } from '../players';
import { resaleValue } from '../property/building';
import { changeDeed, logDeeds, returnToBank, reviewRegions } from '../property/deeds';
import { owned, unitsIn } from '../property/holdings';
import { receivingMortgages } from '../property/mortgages';
import { liftBlockade, unbind } from '../spans';
import { announce, type Play } from '../state';
import { transfer } from './cash';

/** Takes a player out of the game, and hands what he has to `to`. */
export function liquidate(play: Play, id: CharacterId, to: Account, departure: Departure): void {
  const hasConceded = departure === 'concession';
  const { table } = play;
  const player = playerIn(table, id);
  const heir = to === 'bank' || to === 'pot' ? null : to;
  const properties = owned(table, id);
  const [rule, why] = hasConceded ? ['BR-97', 'on conceding'] : ['MB-18', 'in bankruptcy'];
  const text = `${nameOf(id)} ${FATES[departure]}, and everything goes to ${accountName(to)}.`;
  announce(play, { type: 'bankrupt', player: id, hasConceded, rule, text });

  const resale = sum(properties.map((space) => unitsIn(deedIn(table, space)) * resaleValue(table, space)));
  transfer(play, 'bank', id, resale, rule, 'for the last units');
  transfer(play, id, to, player.cash, rule, why);
  for (const space of properties) {
    if (heir) changeDeed(table, space, { owner: heir, fighters: 0, capitals: 0 });
    else returnToBank(table, space);
  }
  logDeeds(play, properties, id, rule);
  if (heir) handOver(table, id, heir, transferableCards(player));
  for (const card of [...player.items, ...player.held.map((held) => held.card)]) discard(play, { card });

  Object.assign(player, { isBankrupt: true, hasConceded, jail: null, frozen: null, lostTurns: 0, training: 0 });
  table.queue = table.queue.filter((waiting) => waiting !== id);
  liftBlockade(play, id, 'out of the game');
  const turn = ownTurn(table, id);
  if (turn) turn.isCutShort = true;
  play.stack = play.stack.filter((frame) => !('player' in frame && frame.player === id));
  unbind(play, id);
  reviewRegions(play);
  thawIfAlone(play);

  if (!heir) return;
  // What the same card still owes the heir comes in before the interest goes out.
  const lastIncome = play.stack.findLastIndex((frame) => frame.type === 'debt' && frame.to === heir);
  play.stack.splice(lastIncome + 1, 0, ...receivingMortgages(table, heir, properties));
}

export function goBankrupt(play: Play, { player, to }: FrameOf<'goBankrupt'>): void {
  liquidate(play, player, to, 'bankruptcy');
  const result = survivorsResult(play.table, 'bankruptcy');
  if (result) finish(play, result);
}
