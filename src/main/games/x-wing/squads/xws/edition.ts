// Tells a second edition squad from a first edition one. `version` is ignored, because tools often get it wrong.
import { sum } from '@engine/statistics';
import { folded } from '@engine/files/spelling';
import { factionNamed } from './dialects';
import { lookUp } from './lookup';
import type { Outline } from './outline';

const FACTIONS = [
  'rebelalliance',
  'galacticempire',
  'scumandvillainy',
  'resistance',
  'firstorder',
  'galacticrepublic',
  'separatistalliance',
];

const SLOTS = ['force', 'forcepower', 'configuration', 'tacticalrelay'];
/** Somebody could also write these for a first edition card. */
const LIKELY_SLOTS = ['talent', 'gunner', 'sensor', 'device'];

/** Second edition has squads of 200 points, and so about twice the costs. Any other ratio is taken for a mistake. */
const COST_RATIO = { least: 1.5, most: 2.6 };
const DEAREST_NEW_CARD = 14;

export const isSecondEditionFaction = (faction: string): boolean => FACTIONS.includes(folded(faction));

/** What only a second edition builder writes in a text list. */
export const hasSecondEditionLabels = (text: string): boolean =>
  /squad builder 2|\byasb 2|half points:|loadout:/i.test(text);

function hasDoubledCosts({ faction, pilots }: Outline): boolean {
  const ships = pilots.flatMap((outline) => {
    const { pilot, upgrades } = lookUp(outline, factionNamed(faction) ?? 'rebel');
    return outline.points && pilot.listing ? [{ stated: outline.points, cards: [pilot, ...upgrades] }] : [];
  });
  const cards = ships.flatMap((ship) => ship.cards);
  const stated = sum(ships.map((ship) => ship.stated));
  const printed = sum(cards.map(({ listing }) => listing?.points ?? 0));
  const forNewCards = DEAREST_NEW_CARD * cards.filter(({ listing }) => !listing).length;
  return stated > printed * COST_RATIO.least && stated <= printed * COST_RATIO.most + forNewCards;
}

export function isSecondEdition(outline: Outline): boolean {
  const { faction, pilots } = outline;
  const keys = pilots.flatMap(({ upgrades }) => upgrades.map(({ key }) => folded(key)));
  const hasAny = (slots: string[]) => keys.some((key) => slots.includes(key));
  if (pilots.some(({ hasId }) => hasId) || hasAny(SLOTS) || hasDoubledCosts(outline)) return true;
  // "Rebel Alliance", with its space, is the faction's name in both editions, so there the slots decide.
  const isNamedInBoth = factionNamed(faction) !== undefined && /\s/.test(faction.trim());
  return isSecondEditionFaction(faction) && (!isNamedInBoth || hasAny(LIKELY_SLOTS));
}
