// What a landing costs: rent, Docking Tax and the Bounty space (MB-5, BR-21 to BR-24).
import { AT } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type CardId } from '@shared/battle-monopoly/table';
import { count } from '@shared/words';
import { cardTitle } from '../../cards/faces';
import { rollAndLog } from '../dice';
import { heldAs, itemOf } from '../drawing/belongings';
import { usingCard } from '../drawing/decks';
import type { Frame, FrameOf } from '../frames';
import { currentMove, isWanted, playersLeft } from '../players';
import type { Entry, Prompt } from '../prompt';
import { ownerOf } from '../property/holdings';
import { inBrackets, isFree, rentFor, rentOnRoll } from '../property/prices';
import { abilityUsed, announce, interrupt, note, noting, type Play } from '../state';
import { ruinWarning } from '../warnings';
import { owing, payeeOf, transfer } from './cash';

const DOCKING_SHARE = 0.25;

export function chargeRent(play: Play, { player, space }: FrameOf<'chargeRent'>): void {
  const { table } = play;
  const owner = ownerOf(table, space);
  if (!owner || owner === player) return;
  const move = currentMove(table);
  // A player caught at a blockade pays without having landed.
  const landing = move.landing?.space === space ? move.landing : null;
  const quote = rentFor(table, player, space, { cardRent: landing?.cardRent ?? null, isCaught: !landing });
  if (isFree(quote)) {
    const text = `${nameOf(player)} pays no rent at ${spaceName(table, space)}: ${quote.reasons.join('; ') || 'its deed asks none'}.`;
    return note(play, player, quote.rule, text);
  }

  let { amount, reasons } = quote;
  if (quote.timesDice) {
    const dice =
      landing?.roll ??
      rollAndLog(play, player, 2, 'BR-22', (faces) => `${nameOf(player)} rolled ${faces} for the rent.`);
    amount = rentOnRoll(quote, dice);
    reasons = [`${quote.timesDice} times a roll of ${dice}`, ...reasons];
  }
  const debt = owing(player, amount, quote.rule, `in rent at ${spaceName(table, space)}${inBrackets(reasons)}`, owner);
  interrupt(play, { ...debt, then: [{ type: 'taxRent', player: owner, amount }] });
}

/** The owners are looked up once the tax is paid, since the payer may have traded one of the lots to raise it. */
export function shareDockingTax(play: Play, { amount }: FrameOf<'shareDockingTax'>): void {
  for (const space of play.table.settings.dockingShare ? [AT.landingPlatform, AT.landingBay] : []) {
    const owner = ownerOf(play.table, space);
    const why = `as ${spaceName(play.table, space)}'s quarter of the Docking Tax`;
    if (owner)
      transfer(play, payeeOf(play.table, 'bank', 'BM-7'), owner, Math.floor(amount * DOCKING_SHARE), 'BM-8', why);
  }
}

export function dockingTaxPrompt({ table }: Play, { player: id, ships }: FrameOf<'dockingTax'>): Prompt {
  const player = playerIn(table, id);
  const amount = ships * table.settings.dockingTax;
  const waiver = (option: string, card: CardId | undefined): Entry[] => {
    if (!card || amount === 0) return [];
    const cancelled = noting(id, 'BM-65', `${nameOf(id)}'s ${cardTitle(table, card)} cancelled the Docking Tax.`);
    return [usingCard(table, card, option, 'It cancels the whole bill, and is used up.', cancelled)];
  };
  const debt: Frame = {
    ...owing(id, amount, 'BM-7', `in Docking Tax on ${count(ships, 'starship')}`),
    then: [{ type: 'shareDockingTax', amount }],
  };
  const spared = noting(id, 'BM-7', `${nameOf(id)} owns no starship, so there is no Docking Tax to pay.`);
  return {
    seat: id,
    kind: 'dockingTax',
    rule: 'BR-23',
    prompt: `Docking Tax: ${dollars(amount)}`,
    hint: `It is ${dollars(table.settings.dockingTax)} for each starship that you own.`,
    entries: [
      ...waiver('docking-pass', heldAs(player, 'dockingPass')),
      ...waiver('hand-computer', itemOf(player, 'handComputer')),
      {
        id: 'pay',
        verb: 'pay',
        label: `Pay ${dollars(amount)}`,
        cash: -amount,
        ...ruinWarning(table, id, amount),
        effects: [ships > 0 ? debt : spared],
      },
    ],
  };
}

export function chargeBounty(play: Play, id: CharacterId): void {
  if (hasAbility(id, 'bountyClaim'))
    return announce(play, abilityUsed(id, 'bountyClaim', 'never pays on the Bounty space'));
  const boba = playersLeft(play.table).find((player) => hasAbility(player.id, 'bountyClaim'));
  const hunter = boba && !isWanted(boba) ? boba.id : null;
  if (hunter) announce(play, abilityUsed(hunter, 'bountyClaim'));
  const why = `on the Bounty space${boba && !hunter ? ', which Boba cannot collect while Wanted' : ''}`;
  interrupt(play, owing(id, play.table.settings.bounty, 'BR-24', why, hunter ?? 'bank'));
}
