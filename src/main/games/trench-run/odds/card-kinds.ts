// Most damage cards are alike as far as one attack goes, so the odds draw a kind of card and not each of the fourteen.
import type { CardId, Ship, Table } from '@shared/trench-run/table';
import type { DamageCard } from '../cards/card';
import { damageCards } from '../cards/registry';
import { cardsOf } from '../rules/stats';
import type { Weighted } from './prospect';

export type CardKinds = Map<CardId, string>;

/** All that the card can change in this attack: its damage, the cards that answer it, and the dice of a later roll. */
function bearingOf(table: Table, ship: Ship, dealt: DamageCard, rollsAgain: boolean): unknown[] {
  const context = { table, ship, moment: { name: 'cardDealt', ship: ship.id, faceUp: dealt.id } } as const;
  const answering = cardsOf(ship).filter((held) => held.on?.cardDealt);
  const defending = rollsAgain ? cardsOf(ship).filter((held) => held.modifies ?? held.agility) : [];
  const atOnce = dealt.atOnce?.(context) ?? [];
  return [
    dealt.extraDamage ?? 0,
    atOnce.filter(({ type }) => type === 'rollFor' || type === 'suffer' || defending.length > 0),
    answering.map((held) => held.on?.cardDealt?.when?.(context)),
    [...answering, ...defending].map((held) => dealt.silences?.(held) ?? false),
    (rollsAgain && dealt.agility?.(context)) || 0,
  ];
}

export const cardKindsFor = (table: Table, target: Ship, rollsAgain: boolean): CardKinds =>
  new Map(damageCards().map((dealt) => [dealt.id, JSON.stringify(bearingOf(table, target, dealt, rollsAgain))]));

/** The first card of each kind stands for the rest. */
export function drawsFrom(deck: readonly CardId[], kinds: CardKinds): Weighted<CardId>[] {
  const draws = new Map<string | undefined, Weighted<CardId>>();
  for (const card of deck) {
    const draw = draws.get(kinds.get(card)) ?? { value: card, chance: 0 };
    draw.chance += 1 / deck.length;
    draws.set(kinds.get(card), draw);
  }
  return [...draws.values()];
}
