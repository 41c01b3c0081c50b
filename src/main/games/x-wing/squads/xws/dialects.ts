// The words that XWS tools use for factions, slots and ships.
import type { Side } from '@shared/play';
import type { UpgradeSlot } from '../../cards/card';
import { folded } from '@engine/files/spelling';

export type Faction = 'rebel' | 'imperial' | 'scum';

export const FACTION_OF = { rebels: 'rebel', imperials: 'imperial' } as const satisfies Record<Side, Faction>;

const FACTIONS: [Faction, string[]][] = [
  ['rebel', ['rebel', 'rebels', 'rebelalliance']],
  ['imperial', ['imperial', 'imperials', 'empire', 'galacticempire']],
  ['scum', ['scum', 'scumandvillainy', 'scumvillainy']],
];

export const factionNamed = (word: string): Faction | undefined =>
  FACTIONS.find(([, words]) => words.includes(folded(word)))?.[0];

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
  ['ltlorrir', 'lieutenantlorrir'],
  ['wookieliberator', 'wookieeliberator'],
  ['ketsupnyo', 'ketsuonyo'],
  ['sabinewrenswx56', 'sabinewren'],
  ['tieln', 'tiefighter'],
  ['tielnfighter', 'tiefighter'],
  ['tieininterceptor', 'tieinterceptor'],
]);

/** An id or a printed name, as the id that it stands for. */
export const keyOf = (typed: string): string => STRAY_IDS.get(folded(typed)) ?? folded(typed);
