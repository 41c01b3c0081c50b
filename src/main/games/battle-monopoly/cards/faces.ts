// What is printed on each card.
import type { CardFace } from '@shared/battle-monopoly/aids';
import { ALIGNMENT_NAMES } from '@shared/battle-monopoly/board';
import { deckOf, isAdventure } from '@shared/battle-monopoly/card-ids';
import { amountOn, regionName, titleOf, type Edition } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { CardId } from '@shared/battle-monopoly/table';
import { PILOT_IN_FIGHTER, adventureCard, bountyOn, type Adventure, type RegionalEvent } from './adventures';
import { worded, type Reading } from './outcome';
import { spaceCard } from './space-cards';

export const cardTitle = (edition: Edition, card: CardId): string =>
  titleOf(edition, card, (isAdventure(card) ? adventureCard(card) : spaceCard(card)).title);

const dice = (amount: number) => (amount === 1 ? 'a die' : 'two dice');

function regionalText({ regions, strikesOneLot, damage, bill }: RegionalEvent, { table, card }: Reading): string {
  const faces = regions.map((region, place) => `${regionName(table, region)} (${place + 1})`).join(', ');
  const price = bill && `${dice(bill.dice)} × ${dollars(amountOn(table, card, 'perPip', bill.perPip))}`;
  return [
    `A die picks the region: ${faces}.`,
    strikesOneLot && 'Another picks one of its lots.',
    damage && `Units there take ${dice(damage.dice)}${damage.plus > 0 ? ` + ${damage.plus}` : ''} of damage.`,
    price &&
      (strikesOneLot
        ? `That lot earns no rent until its owner pays ${price}.`
        : `Each owner earns no rent there until they pay ${price} a lot.`),
  ]
    .filter(Boolean)
    .join(' ');
}

function adventureFace(card: Adventure, reading: Reading): Omit<CardFace, 'title' | 'side'> {
  switch (card.type) {
    case 'encounter': {
      const pilot = card.isPilot
        ? ` If you own a starship he fights it at ATT ${card.attack + PILOT_IN_FIGHTER}, and it returns to the bank if you lose.`
        : '';
      const bounty =
        card.side === 'rebels'
          ? ` An Imperial who defeats this foe collects ${dollars(bountyOn(reading.table, reading.card, card.attack))}.`
          : '';
      return {
        kind: `${ALIGNMENT_NAMES[card.side ?? 'neutral']} Encounter`,
        text: `Attacks with a die + ${card.attack}.${pilot}${bounty}`,
        foe: card.title,
      };
    }
    case 'meet':
      return {
        kind: 'Individual Event',
        text: 'Roll a die. The card stays on this space.',
        table: card.results.map(({ text }) => worded(text, reading)),
        whom: titleOf(reading.table, reading.card, card.whom).replace(/^Meet (an?|the) /i, ''),
      };
    case 'regional':
      return { kind: 'Regional Event', text: regionalText(card, reading) };
    default:
      return {
        kind: { item: 'Item', global: 'Global Event', dockingPass: 'Individual Event' }[card.type],
        text: worded(card.text, reading),
      };
  }
}

export function faceOf(table: Edition, card: CardId): CardFace {
  const side = deckOf(card);
  const face = isAdventure(card)
    ? adventureFace(adventureCard(card), { table, card })
    : { kind: `${ALIGNMENT_NAMES[side]} Card`, text: worded(spaceCard(card).text, { table, card }) };
  return { title: cardTitle(table, card), side, ...face };
}
