// The words that XWS tools use for factions, slots and ships.
import type { Side } from '@shared/play';
import type { UpgradeSlot } from '../../cards/card';
import { folded } from '../../files/spelling';
import type { Outline } from './outline';

export type Faction = 'rebel' | 'imperial' | 'scum';

export const FACTION_OF = { rebels: 'rebel', imperials: 'imperial' } as const satisfies Record<Side, Faction>;

const FACTIONS: [Faction, string[]][] = [
  ['rebel', ['rebel', 'rebels', 'rebelalliance']],
  ['imperial', ['imperial', 'imperials', 'empire', 'galacticempire']],
  ['scum', ['scum', 'scumandvillainy', 'scumvillainy']],
];

export const factionNamed = (word: string): Faction | undefined =>
  FACTIONS.find(([, words]) => words.includes(folded(word)))?.[0];

const SECOND_EDITION_FACTIONS = [
  'rebelalliance',
  'galacticempire',
  'scumandvillainy',
  'resistance',
  'firstorder',
  'galacticrepublic',
  'separatistalliance',
];

const SECOND_EDITION_SLOTS = ['talent', 'forcepower', 'gunner', 'sensor', 'device', 'configuration'];

/** Never by `version`, which tools get wrong in both directions. */
export function isSecondEdition({ faction, pilots }: Outline): boolean {
  if (pilots.some(({ hasId }) => hasId)) return true;
  if (!SECOND_EDITION_FACTIONS.includes(folded(faction))) return false;
  // "Rebel Alliance", with its space, is the faction's name in both editions, so there the slots decide.
  const isNamedInBoth = factionNamed(faction) !== undefined && /\s/.test(faction.trim());
  const keys = pilots.flatMap(({ upgrades }) => upgrades.map(({ key }) => folded(key)));
  return !isNamedInBoth || keys.some((key) => SECOND_EDITION_SLOTS.includes(key));
}

export const SLOT_KEYS: Record<UpgradeSlot, string> = {
  Elite: 'ept',
  Astromech: 'amd',
  Torpedo: 'torpedo',
  Missile: 'missile',
  Turret: 'turret',
  Cannon: 'cannon',
  Bomb: 'bomb',
  Crew: 'crew',
  Modification: 'mod',
  Title: 'title',
};

const OTHER_SLOT_KEYS = new Map([
  ...Object.entries(SLOT_KEYS).map(([slot, key]) => [key, slot] as const),
  ['elitepilottalent', 'Elite'],
  ['elitetalent', 'Elite'],
  ['astromechdroid', 'Astromech'],
  ['samd', 'Salvaged Astromech'],
  ['salvagedastromechdroid', 'Salvaged Astromech'],
  ['systemupgrade', 'System'],
]);

export const isKeyFor = (key: string, slot: string): boolean =>
  folded(key) === folded(slot) || OTHER_SLOT_KEYS.get(folded(key)) === slot;

const STRAY_IDS = new Map([
  ['slave1', 'slavei'],
  ['greysquadronpilot', 'graysquadronpilot'],
  ['tieln', 'tiefighter'],
  ['tielnfighter', 'tiefighter'],
  ['tieininterceptor', 'tieinterceptor'],
]);

/** An id or a printed name, as the id that it stands for. */
export const keyOf = (typed: string): string => STRAY_IDS.get(folded(typed)) ?? folded(typed);
