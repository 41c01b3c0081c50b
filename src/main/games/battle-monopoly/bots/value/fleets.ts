// Who has a fleet or could soon have one, and so whose deeds are in danger.
import { LOTS, REGIONS } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { deedIn, type Table } from '@shared/battle-monopoly/table';
import { MIN_ATTACKERS } from '../../rules/battle/battle-options';
import { forceOn, hasMercsOn, ownerOf, ownsAll, regionBarringUnits } from '../../rules/property/holdings';
import { areAllies } from './outlook';
import { cheapness, unitCostIn } from './projects';

/** With this many fighters, a fleet can raid as often as it likes. */
const FULL_FLEET = 7;
/** The part of its owner's funds that counts as fighters to come. */
const TO_BE_BUILT = 0.6;

export interface Fleet {
  owner: CharacterId;
  unitCost: number;
  /** From 0 to 1. */
  readiness: number;
  /** Its readiness, as far as its fighters are cheap enough to spend. */
  menace: number;
}

export const readinessOf = (fighters: number, funds: number, unitCost: number): number =>
  Math.min(1, (fighters + (TO_BE_BUILT * Math.max(0, funds)) / unitCost) / FULL_FLEET);

/** Regulars only, since mercs charge for each attack. */
export function fleetsOn(table: Table, fundsOf: (id: CharacterId) => number): Fleet[] {
  const fleets: Fleet[] = [];
  for (const region of REGIONS) {
    const lots = LOTS[region];
    const owner = ownerOf(table, lots.find((lot) => deedIn(table, lot).fighters > 0) ?? lots[0] ?? 0);
    if (!owner || hasMercsOn(table, lots)) continue;
    const [{ fighters }, unitCost] = [forceOn(table, lots), unitCostIn(table, region)];
    const canGrow = ownsAll(table, owner, lots) && !regionBarringUnits(table, owner, region);
    if (!canGrow && fighters < MIN_ATTACKERS) continue;
    const readiness = canGrow
      ? readinessOf(fighters, fundsOf(owner), unitCost)
      : readinessOf(fighters / 2, 0, unitCost);
    fleets.push({ owner, unitCost, readiness, menace: readiness * cheapness(table, region) });
  }
  return fleets;
}

export const menaceOf = (fleets: Fleet[]): number => fleets.reduce((most, { menace }) => Math.max(most, menace), 0);

export const hostileTo = (table: Table, id: CharacterId, fleets: Fleet[]): Fleet[] =>
  fleets.filter(({ owner }) => !areAllies(table, id, owner));

/** The fleets as they stand, with nothing more built. */
const standingFleets = (table: Table): Fleet[] => fleetsOn(table, () => 0).filter(({ readiness }) => readiness > 0);

export const isThreatened = (table: Table, id: CharacterId): boolean =>
  hostileTo(table, id, standingFleets(table)).length > 0;

export const hasFleet = (table: Table, id: CharacterId): boolean =>
  standingFleets(table).some(({ owner }) => owner === id);

/** A region with this many units is about a third as open to attack as a bare one. */
const GARRISON = 5;
export const openness = (units: number): number => Math.exp(-units / GARRISON);
