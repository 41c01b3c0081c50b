// What is left of the target's damage deck, by kinds of card. Equal decks are one object, so they can key a map.
import { gather } from '@engine/gather';
import { memoised, remembered } from '@engine/memory';
import { sum } from '@engine/statistics';
import type { CardId } from '@shared/trench-run/table';
import { BLANK_CARD } from '../rules/damage/damage-deck';
import type { CardKinds } from './card-kinds';
import type { Weighted } from './prospect';

export interface Hand {
  /** Each kind once. */
  cards: CardId[];
  rest: Deck;
}

export interface Deck {
  /** How many there are of each kind. */
  counts: number[];
  size: number;
  /** Every hand that drawing this many cards can give. */
  hands: (size: number) => Weighted<Hand>[];
}

export interface Decks {
  of: (cards: readonly CardId[]) => Deck;
  cardsIn: (deck: Deck) => CardId[];
}

export function decksBy(kindOf: CardKinds): Decks {
  const kinds = [...new Set(kindOf.values())];
  const known = new Map<string, Deck>();

  function singles(deck: Deck): Weighted<Hand>[] {
    const { counts, size } = deck;
    if (size === 0) return [{ value: { cards: [BLANK_CARD], rest: deck }, chance: 1 }];
    return gather([...kinds.entries()], ([kind, card]) => {
      const copies = counts[kind] ?? 0;
      if (copies === 0) return [];
      return [{ value: { cards: [card], rest: deckOf(counts.with(kind, copies - 1)) }, chance: copies / size }];
    });
  }

  function handsOf(deck: Deck, size: number): Weighted<Hand>[] {
    if (size === 1) return singles(deck);
    if (size > deck.size) return deck.hands(size - 1);
    const hands = new Map<Deck, Weighted<Hand>>();
    for (const held of deck.hands(size - 1)) {
      for (const { value, chance } of held.value.rest.hands(1)) {
        const hand = remembered(hands, value.rest, () => {
          const cards = held.value.cards.concat(value.cards.filter((card) => !held.value.cards.includes(card)));
          return { value: { cards, rest: value.rest }, chance: 0 };
        });
        hand.chance += held.chance * chance;
      }
    }
    return [...hands.values()];
  }

  function deckOf(counts: number[]): Deck {
    return remembered(known, counts.join(), () => {
      const size = sum(counts);
      const deck: Deck = { counts, size, hands: memoised((drawn: number) => handsOf(deck, drawn)) };
      return deck;
    });
  }

  return {
    of: (cards) => deckOf(kinds.map((kind) => cards.filter((card) => kindOf.get(card) === kind).length)),
    cardsIn: ({ counts }) =>
      gather([...kinds.entries()], ([kind, card]) => Array<CardId>(counts[kind] ?? 0).fill(card)),
  };
}
