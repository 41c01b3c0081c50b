// What a landing costs: rent, Docking Tax and the Bounty space (MB-5, BR-21 to BR-24).
import { AT, spaceName } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type CardId, type Table } from '@shared/battle-monopoly/table';
import { count } from '@shared/words';
import { cardTitle } from '../cards/faces';
import { heldAs, itemOf } from './belongings';
import { owing, ruinWarning } from './debts';
import { rollAloud } from './dice';
import type { Frame, FrameOf } from './frames';
import { ownerOf } from './holdings';
import { isWanted, moveOn, playersLeft } from './players';
import { because, isFree, rentFor } from './prices';
import type { Entry, Prompt } from './prompt';
import { abilityUsed, announce, interrupt, note, noted, telling, type Play } from './state';

const DOCKING_SHARE = 0.25;

export function chargeRent(play: Play, { player, space }: FrameOf<'chargeRent'>): void {
  const { table } = play;
  const owner = ownerOf(table, space);
  if (!owner || owner === player) return;
  const move = moveOn(table);
  // A player caught at a blockade pays without having landed.
  const landing = move.landing?.space === space ? move.landing : null;
  const quote = rentFor(table, player, space, { cardRent: landing?.cardRent ?? null, isCaught: !landing });
  if (isFree(quote))
    return note(play, player, `${nameOf(player)} pays no rent at ${spaceName(space)}: ${quote.reasons.join()}.`);

  let { amount, reasons } = quote;
  if (quote.timesDice) {
    const dice =
      landing?.roll ?? rollAloud(play, player, 2, (faces) => `${nameOf(player)} rolled ${faces} for the rent.`);
    amount = Math.floor(quote.timesDice * dice);
    reasons = [`${quote.timesDice} times a roll of ${dice}`, ...reasons];
  }
  const debt = owing(player, amount, `in rent at ${spaceName(space)}${because(reasons)}`, owner);
  interrupt(play, { ...debt, then: [{ type: 'taxRent', player: owner, amount, why: 'rent' }] });
}

function dockingShares(table: Table, bill: number): Frame[] {
  return (table.settings.dockingShare ? [AT.landingPlatform, AT.landingBay] : []).flatMap((space) => {
    const player = ownerOf(table, space);
    const why = `as ${spaceName(space)}'s quarter of the Docking Tax`;
    return player ? [{ type: 'collect', player, amount: Math.floor(bill * DOCKING_SHARE), why } as const] : [];
  });
}

export function dockingTaxPrompt({ table }: Play, { player: id, ships }: FrameOf<'dockingTax'>): Prompt {
  const player = playerIn(table, id);
  const amount = ships * table.settings.dockingTax;
  const waiver = (option: string, card: CardId | undefined): Entry[] =>
    card && amount > 0
      ? [
          {
            id: option,
            verb: 'useCard',
            label: `Use the ${cardTitle(card)}`,
            detail: 'It cancels the whole bill, and is used up.',
            card,
            effects: [
              { type: 'discard', card },
              telling(noted(id, `${nameOf(id)}'s ${cardTitle(card)} cancelled the Docking Tax.`)),
            ],
          },
        ]
      : [];
  const debt = {
    ...owing(id, amount, `in Docking Tax on ${count(ships, 'starship')}`),
    then: dockingShares(table, amount),
  };
  const spared = telling(noted(id, `${nameOf(id)} owns no starship, so there is no Docking Tax to pay.`));
  return {
    seat: id,
    kind: 'dockingTax',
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
    return announce(play, abilityUsed(id, 'bountyClaim', `${nameOf(id)} never pays on the Bounty space.`));
  const hunter = playersLeft(play.table).find((player) => hasAbility(player.id, 'bountyClaim') && !isWanted(player));
  if (hunter) announce(play, abilityUsed(hunter.id, 'bountyClaim'));
  interrupt(play, owing(id, play.table.settings.bounty, 'on the Bounty space', hunter?.id ?? 'bank'));
}
