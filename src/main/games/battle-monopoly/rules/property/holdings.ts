// Who owns what, and the units on it.
import {
  LOTS,
  PROPERTIES,
  REGIONS,
  STARSHIPS,
  UTILITIES,
  groupOf,
  spaceAt,
  type Region,
} from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName } from '@shared/battle-monopoly/edition';
import { deedIn, playerIn, type Force, type Player, type Table } from '@shared/battle-monopoly/table';

export type Unit = keyof Force;
export const UNITS: readonly Unit[] = ['fighters', 'capitals'];

/** For the middle of a sentence. */
export function regionInWords(table: Table, region: Region): string {
  const name = regionName(table, region);
  return name === 'Death Star' ? 'the Death Star' : name;
}

export const ownerOf = (table: Table, space: number): CharacterId | null => deedIn(table, space).owner;

export function isImperialOwned(table: Table, space: number): boolean {
  const owner = ownerOf(table, space);
  return owner !== null && sideOf(owner) === 'imperials';
}

/** BR-5: mortgaged and sabotaged ones count. */
export function owned({ deeds }: Table, id: CharacterId, among: readonly number[] = PROPERTIES): number[] {
  const spaces: number[] = [];
  for (const space of among) if (deeds[space]?.owner === id) spaces.push(space);
  return spaces;
}

export const ownsAll = ({ deeds }: Table, id: CharacterId, spaces: readonly number[]): boolean =>
  spaces.every((space) => deeds[space]?.owner === id);

export const ownsAny = ({ deeds }: Table, id: CharacterId, spaces: readonly number[]): boolean =>
  spaces.some((space) => deeds[space]?.owner === id);

export const lotsOwned = (table: Table, id: CharacterId, region: Region): number[] => owned(table, id, LOTS[region]);

/** Whether this is a lot of a region that is all this player's. */
export function isInWholeRegion(table: Table, id: CharacterId, space: number): boolean {
  const region = groupOf(space);
  return region !== null && ownsAll(table, id, LOTS[region]);
}

/** The properties that are worth more together with this one, itself included. */
export function setOf(space: number): readonly number[] {
  const region = groupOf(space);
  if (region) return LOTS[region];
  return spaceAt(space).kind === 'starship' ? STARSHIPS : UTILITIES;
}

export function forceOn(table: Table, lots: readonly number[]): Force {
  const force = { fighters: 0, capitals: 0 };
  for (const lot of lots) {
    force.fighters += deedIn(table, lot).fighters;
    force.capitals += deedIn(table, lot).capitals;
  }
  return force;
}

export const unitsIn = ({ fighters, capitals }: Force): number => fighters + capitals;

export const hasUnitsOn = (table: Table, lots: readonly number[]): boolean => unitsIn(forceOn(table, lots)) > 0;

export const hasMercsOn = (table: Table, lots: readonly number[]): boolean =>
  lots.some((lot) => deedIn(table, lot).areMercs);

/** MB-10: its owner has units in its region, so it can be neither mortgaged nor traded. */
export function isGarrisoned(table: Table, space: number): boolean {
  const [region, owner] = [groupOf(space), ownerOf(table, space)];
  const isManned = (lot: number) => ownerOf(table, lot) === owner && unitsIn(deedIn(table, lot)) > 0;
  return region !== null && owner !== null && LOTS[region].some(isManned);
}

/** BR-65. */
export const isBroken = (table: Table, id: CharacterId, region: Region): boolean =>
  playerIn(table, id).lostLots.some((lot) => groupOf(lot) === region);

export const lotsLostIn = ({ lostLots }: Player, region: Region): number[] =>
  lostLots.filter((lot) => groupOf(lot) === region);

/** BR-65: the broken region, if any, that keeps this player from buying units in this one. */
export function regionBarringUnits(table: Table, id: CharacterId, region: Region): Region | undefined {
  if (isBroken(table, id, region)) return region;
  return table.settings.boardWideBuildBan ? REGIONS.find((other) => isBroken(table, id, other)) : undefined;
}

/** BR-65: what a broken region forbids, in words that follow "no". */
export const brokenBans = ({ settings }: Table): string =>
  settings.boardWideBuildBan ? 'building anywhere and no support there' : 'building or support there';

/** The lot with the most of a unit, lowest number first (BR-62). */
export const fullestLot = (table: Table, lots: readonly number[], unit: Unit): number =>
  lots.reduce((most, lot) => (deedIn(table, lot)[unit] > deedIn(table, most)[unit] ? lot : most));
