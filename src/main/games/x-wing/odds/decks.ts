// What is left of the target's damage deck, by kinds of card. Equal decks are one object, so they can key a map.
import { gather, memoised, remembered } from '@engine/memory';
import { sum } from '@engine/statistics';
import type { CardId, Ship, Table } from '@shared/x-wing/table';
import type { DamageCard } from '../cards/card';
import { damageCards } from '../cards/registry';
import { BLANK_CARD } from '../rules/damage/damage-deck';
import { rules } from '../rules/for-cards';
import type { Frame } from '../rules/frames';
import { cardsOf } from '../rules/stats';
import type { Weighted } from './prospect';
import { answersDamage, bearsOnDice } from './state-keys';

/** Most cards have the same effect on one attack. This maps each card to the first of its kind, which stands for all. */
type CardKinds = Map<CardId, CardId>;

/** All that the card can change in this attack: its damage, the cards that answer it, and the dice of a later roll. */
function effectOnAttack(table: Table, ship: Ship, dealt: DamageCard, rollsAgain: boolean): unknown[] {
  const context = { table, ship, rules, moment: { name: 'cardDealt', ship: ship.id, faceUp: dealt.id } } as const;
  const answering = cardsOf(ship).filter(answersDamage);
  const defending = rollsAgain ? cardsOf(ship).filter(bearsOnDice) : [];
  const mindsStress = defending.some(({ modifies, on }) => modifies?.by === 'defender' || on?.stressGained);
  const matters = ({ type }: Frame) => (type === 'changeTokens' ? mindsStress : type !== 'pickWeaponToLose');
  return [
    dealt.extraDamage ?? 0,
    dealt.atOnce?.(context).filter(matters) ?? [],
    answering.map((held) => held.on?.cardDealt?.when?.(context)),
    [...answering, ...defending].map((held) => dealt.silences?.(held) ?? false),
    (rollsAgain && dealt.agility?.(context)) || 0,
  ];
}

export function cardKindsFor(table: Table, target: Ship, rollsAgain: boolean): CardKinds {
  const firsts = new Map<string, CardId>();
  const kindOf = (dealt: DamageCard) =>
    remembered(firsts, JSON.stringify(effectOnAttack(table, target, dealt, rollsAgain)), () => dealt.id);
  return new Map(damageCards().map((dealt) => [dealt.id, kindOf(dealt)]));
}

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

export function decksBy(kindOf: CardKinds) {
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
    of: (cards: readonly CardId[]) =>
      deckOf(kinds.map((kind) => cards.filter((card) => kindOf.get(card) === kind).length)),
    cardsIn: ({ counts }: Deck) =>
      gather([...kinds.entries()], ([kind, card]) => Array<CardId>(counts[kind] ?? 0).fill(card)),
  };
}
