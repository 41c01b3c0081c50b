import type { CardId } from '@shared/x-wing/table';
import type { AnyCard, DamageCard, Pilot, Upgrade } from './card';
import * as damage from './damage-cards';
import * as firespray from './pilots/firespray';
import * as rebelAces from './pilots/rebel-aces';
import * as tieAces from './pilots/tie-aces';
import * as unnamed from './pilots/unnamed';
import * as astromechs from './upgrades/astromechs';
import * as bombs from './upgrades/bombs';
import * as crewAndFittings from './upgrades/crew-and-fittings';
import * as eliteActions from './upgrades/elite-actions';
import * as elites from './upgrades/elites';
import * as weapons from './upgrades/weapons';

// Every export of these files is a card. They are sorted, so that a seed deals the same deck however they are grouped.
const CARDS = [
  damage,
  firespray,
  rebelAces,
  tieAces,
  unnamed,
  astromechs,
  bombs,
  crewAndFittings,
  eliteActions,
  elites,
  weapons,
]
  .flatMap((file) => Object.values<AnyCard>(file))
  .sort((a, b) => (a.id < b.id ? -1 : 1));

const BY_ID: ReadonlyMap<CardId, AnyCard> = new Map(CARDS.map((held) => [held.id, held]));
if (BY_ID.size < CARDS.length) throw new Error('Two cards share an id.');

export const allCards = () => BY_ID;

export function card(id: CardId): AnyCard {
  const found = BY_ID.get(id);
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

export const damageCards = (): DamageCard[] => CARDS.filter((held) => held.type === 'damage');
