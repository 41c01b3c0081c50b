// What is printed on each card.
import type { CardFace } from '@shared/battle-monopoly/aids';
import { ALIGNMENT_NAMES, REGION_NAMES } from '@shared/battle-monopoly/board';
import type { CardId } from '@shared/battle-monopoly/table';
import { adventureCard, type Adventure, type RegionalEvent } from './adventures';
import { deckOf, isAdventure } from './ids';
import { spaceCard } from './space-cards';

export const cardTitle = (card: CardId): string => (isAdventure(card) ? adventureCard(card) : spaceCard(card)).title;

const dice = (amount: number) => (amount === 1 ? 'a die' : 'two dice');

function regionalText({ regions, strikesOneLot, damage, bill }: RegionalEvent): string {
  return [
    `A die picks ${regions.map((region) => REGION_NAMES[region]).join(', ')}${strikesOneLot ? ', and another picks one lot there' : ''}.`,
    damage && `Units there take damage of ${dice(damage.dice)}${damage.plus > 0 ? ` + ${damage.plus}` : ''}.`,
    bill &&
      `${strikesOneLot ? 'Its owner pays' : 'Owners pay'} ${dice(bill.dice)} × $${bill.perPip}${strikesOneLot ? '' : ' a lot'}, or collect no rent there until they do.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function adventureFace(card: Adventure): Pick<CardFace, 'kind' | 'text' | 'table'> {
  switch (card.type) {
    case 'encounter': {
      const pilot = card.isPilot
        ? ' If you own a starship he fights it at ATT 6, and it returns to the bank if you lose.'
        : '';
      const bounty = card.side === 'rebels' ? ` An Imperial who defeats this foe collects $${card.attack * 5}.` : '';
      return {
        kind: `${ALIGNMENT_NAMES[card.side ?? 'neutral']} Encounter`,
        text: `Attacks with a die + ${card.attack}.${pilot}${bounty}`,
      };
    }
    case 'meet':
      return {
        kind: 'Individual Event',
        text: 'Roll a die. The card stays on this space.',
        table: card.results.map(({ text }) => text),
      };
    case 'regional':
      return { kind: 'Regional Event', text: regionalText(card) };
    default:
      return {
        kind: { item: 'Item', global: 'Global Event', dockingPass: 'Individual Event' }[card.type],
        text: card.text,
      };
  }
}

export function faceOf(card: CardId): CardFace {
  const side = deckOf(card);
  const face = isAdventure(card)
    ? adventureFace(adventureCard(card))
    : { kind: `${ALIGNMENT_NAMES[side]} Card`, text: spaceCard(card).text };
  return { title: cardTitle(card), side, ...face };
}
