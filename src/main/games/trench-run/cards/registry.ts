import type { CardId } from '@shared/trench-run/table';
import type { AnyCard, DamageCard, Pilot, Upgrade } from './card';

// Every export of these files is a card, so adding a card is adding a file.
const modules = import.meta.glob<Record<string, AnyCard>>(
  ['./pilots/*.ts', './upgrades/*.ts', './damage-cards.ts', '!**/*.test.ts'],
  {
    eager: true,
  },
);

let index: Map<CardId, AnyCard> | undefined;

/** Built on first use, because cards and rules import each other. */
export function allCards(): Map<CardId, AnyCard> {
  if (index) return index;
  const cards = Object.values(modules).flatMap((exported) => Object.values(exported));
  // Sorted, so that a seed deals the same deck however the modules were bundled.
  index = new Map(cards.sort((a, b) => (a.id < b.id ? -1 : 1)).map((held) => [held.id, held]));
  if (index.size < cards.length) throw new Error('Two cards share an id.');
  return index;
}

export function card(id: CardId): AnyCard {
  const found = allCards().get(id);
  if (!found) throw new Error(`There is no card "${id}".`);
  return found;
}

export function pilot(id: CardId): Pilot {
  const found = card(id);
  if (found.type !== 'pilot') throw new Error(`${found.name} is not a pilot.`);
  return found;
}

export function upgrade(id: CardId): Upgrade {
  const found = card(id);
  if (found.type !== 'upgrade') throw new Error(`${found.name} is not an upgrade.`);
  return found;
}

export function damageCard(id: CardId): DamageCard {
  const found = card(id);
  if (found.type !== 'damage') throw new Error(`${found.name} is not a damage card.`);
  return found;
}

/** As it is called in a sentence about its ship: "his ability", "R2-D2". */
export const abilityName = (held: AnyCard): string =>
  held.type === 'pilot' ? `${held.possessive ?? 'his'} ability` : held.name;

export const damageCards = (): DamageCard[] => [...allCards().values()].filter((held) => held.type === 'damage');
