// A card's id is its deck's side, C or A for its deck, and its number there: IC-9, RA-28.
import { SIDES, type Side } from '../play';

export type CardId = string;

const deck =
  (letter: string, size: number) =>
  (side: Side): CardId[] =>
    Array.from({ length: size }, (_, index) => `${side === 'rebels' ? 'R' : 'I'}${letter}-${index + 1}`);

export const spaceDeck = deck('C', 16);
export const adventureDeck = deck('A', 45);
export const ALL_CARDS = SIDES.flatMap((side) => [...spaceDeck(side), ...adventureDeck(side)]);

export const isCardId = (id: string): boolean => ALL_CARDS.includes(id);
export const deckOf = (card: CardId): Side => (card.startsWith('R') ? 'rebels' : 'imperials');
export const isAdventure = (card: CardId): boolean => card.startsWith('A', 1);

/** From card 8 up, the two Adventure decks hold the same card. */
export const isInBothDecks = (card: CardId): boolean => isAdventure(card) && Number(card.slice(3)) >= 8;

/** What a card's corrections are filed under: its id, or A-28 for both RA-28 and IA-28. */
export type CardKey = string;
export const cardKey = (card: CardId): CardKey => (isInBothDecks(card) ? card.slice(1) : card);
export const CARD_KEYS = [...new Set(ALL_CARDS.map(cardKey))];
/** One of the cards that are filed under this key. */
export const cardFor = (key: CardKey): CardId => (key.startsWith('A') ? `R${key}` : key);

/** One value for each side's deck. The Rebels' is worked out first, which a seeded shuffle depends on. */
export function forEachDeck<Value>(valueOf: (side: Side) => Value): Record<Side, Value> {
  return { rebels: valueOf('rebels'), imperials: valueOf('imperials') };
}

/** Gives the lookup for both sides' decks of one kind, each listed in printed order. */
export function cardLookup<Card>(
  ids: (side: Side) => CardId[],
  cardsOf: (side: Side) => Card[],
): (card: CardId) => Card {
  // A card beyond its deck's size would silently never be dealt.
  if (SIDES.some((side) => cardsOf(side).length !== ids(side).length))
    throw new Error('A deck does not have as many cards as card-ids.ts gives it.');
  const byId = new Map(SIDES.flatMap((side) => cardsOf(side).map((card, index) => [ids(side)[index], card] as const)));
  return (id) => {
    const card = byId.get(id);
    if (!card) throw new Error(`There is no card "${id}".`);
    return card;
  };
}
