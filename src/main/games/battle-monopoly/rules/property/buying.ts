// MB-4, BR-11 and BR-69: property that the bank holds.
import { isProperty } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import type { Reason } from '@shared/play';
import { capitalised } from '@shared/words';
import type { Frame, FrameOf } from '../frames';
import { transfer } from '../money/cash';
import { shortOf } from '../players';
import { decline, offerUnless, type Entry, type Prompt } from '../prompt';
import { binds } from '../spans';
import { interrupt, note, noting, type Play } from '../state';
import { managementSections } from '../turn/management';
import { logDeeds, reviewRegions, takeFromBank } from './deeds';
import { inBrackets, priceFor } from './prices';

export function whyNotForSale(table: Table, space: number): Reason | null {
  const { claim, sabotage } = deedIn(table, space);
  if (claim) return { reason: `${claim.binds.map(nameOf).join()} has a claim on it from battle`, rule: 'BR-69' };
  return sabotage ? { reason: 'it is sabotaged', rule: 'BR-56' } : null;
}

/** For the space that the player stands on, if the bank has it. */
export function buyEntry(table: Table, player: Player): Entry[] {
  const { id, space } = player;
  if (!isProperty(space) || deedIn(table, space).owner) return [];
  const { amount, reasons } = priceFor(table, id, space);
  const withheld = whyNotForSale(table, space);
  const detail = reasons.length > 0 ? { detail: `${capitalised(reasons.join('; '))}.` } : {};
  const option = {
    id: 'buy',
    verb: 'buy',
    label: `Buy ${spaceName(table, space)} for ${dollars(amount)}`,
    ...detail,
    space,
    cash: -amount || 0,
  } as const;
  const why = withheld ? { ...withheld, reason: `${capitalised(withheld.reason)}.` } : shortOf(player, amount, 'MB-4');
  return [offerUnless(why, option, [{ type: 'acquire', player: id, space }])];
}

export function buyPrompt({ table }: Play, frame: FrameOf<'buy'>): Prompt {
  const { player, space } = frame;
  const { auctions } = table.settings;
  const passing: Frame = auctions
    ? { type: 'openAuction', player, space }
    : noting(player, 'BM-16', `${nameOf(player)} left ${spaceName(table, space)} with the bank.`);
  return {
    seat: player,
    kind: 'buy',
    rule: 'MB-4',
    prompt: `${spaceName(table, space)} is for sale`,
    hint: auctions
      ? 'If you pass, it goes to auction, and you bid first.'
      : 'There are no auctions: if you pass, it stays with the bank.',
    space,
    entries: [...buyEntry(table, playerIn(table, player)), decline('Pass', [passing])],
    sections: managementSections(table, frame),
  };
}

export function acquire(play: Play, { player, space }: FrameOf<'acquire'>): void {
  const { amount, reasons } = priceFor(play.table, player, space);
  const rule = reasons.length > 0 ? 'BR-20' : 'MB-4';
  transfer(play, player, 'bank', amount, rule);
  takeFromBank(play.table, space, player);
  const text = `${nameOf(player)} bought ${spaceName(play.table, space)} for ${dollars(amount)}${inBrackets(reasons)}.`;
  logDeeds(play, [space], player, rule, text);
  reviewRegions(play);
}

export function occupy(play: Play, id: CharacterId, space: number): void {
  takeFromBank(play.table, space, id);
  const text = `${nameOf(id)} occupied ${spaceName(play.table, space)} for nothing, having won it in battle.`;
  logDeeds(play, [space], id, 'BR-69', text);
  reviewRegions(play);
}

export function landOnProperty(play: Play, { id, space }: Player): void {
  const { owner, claim } = deedIn(play.table, space);
  if (owner) return interrupt(play, { type: 'chargeRent', player: id, space });
  if (binds(claim, id)) return occupy(play, id, space);
  const withheld = whyNotForSale(play.table, space);
  if (withheld) note(play, id, withheld.rule, `${spaceName(play.table, space)} is not for sale: ${withheld.reason}.`);
  else interrupt(play, { type: 'buy', player: id, space });
}
