// The titles and amounts on the cards, before any correction.
import { CARD_KEYS, cardFor, isAdventure, type CardId } from '@shared/battle-monopoly/card-ids';
import type { PrintedCard } from '@shared/battle-monopoly/correctable';
import type { CardAmounts } from '@shared/battle-monopoly/corrections';
import { adventureCard, bountyOn } from './adventures';
import { cardTitle } from './faces';
import { spaceCard } from './space-cards';

function amountsOn(id: CardId): CardAmounts | undefined {
  if (!isAdventure(id)) return spaceCard(id).amounts;
  const card = adventureCard(id);
  switch (card.type) {
    case 'encounter':
      return card.side === 'rebels' ? { bounty: bountyOn({}, id, card.attack) } : {};
    case 'meet':
      return Object.assign({}, ...card.results.map(({ amounts }) => amounts));
    case 'regional':
      return card.bill && { perPip: card.bill.perPip };
    case 'dockingPass':
      return {};
    default:
      return card.amounts;
  }
}

export const printedCards = (): PrintedCard[] =>
  CARD_KEYS.map((key) => ({ key, title: cardTitle({}, cardFor(key)), amounts: amountsOn(cardFor(key)) ?? {} }));
