// The Trench Run's default maps (MAP-1 to MAP-9). The scenario's own pictures are lost, so the figures are this project's.
import type { Presets } from './setup';
import type { TrenchMap } from './table';

const ZONES = 6;
/** Every trench ends here or just short of it, since a zone is a whole number of `ZONE_STEP`s long. */
const FAR_END = 1600;
const ZONE_STEP = 5;

/** The same mat, with the trench beginning at `startX` and a pair of turrets at each of `turretXs`. */
function mapOf(name: string, startX: number, turretXs: number[]): TrenchMap {
  const zoneLength = ZONE_STEP * Math.floor((FAR_END - startX) / ZONES / ZONE_STEP);
  return {
    name,
    width: 1800,
    height: 900,
    rebelLine: 150,
    imperialLine: 1650,
    trench: {
      startX,
      zones: ZONES,
      zoneLength,
      minY: 375,
      maxY: 525,
      laneY: { left: 500, middle: 450, right: 400 },
      rowOffset: { imperials: zoneLength / 4, rebels: (zoneLength * 3) / 4 },
    },
    port: { x: startX + ZONES * zoneLength - 10, y: 450 },
    turrets: turretXs.flatMap((x) => [650, 250].map((y) => ({ x, y }))),
  };
}

/** By seats a side. A later start helps the Imperials: fewer Rebels reach the trench in time for a full run. */
export const DEFAULT_MAPS = {
  2: mapOf('Polar trench', 580, [450, 800, 1150, 1500]),
  3: mapOf('Meridian trench', 400, [500, 1000, 1500]),
  4: mapOf('Long approach', 640, [450, 800, 1150, 1500]),
};
export type TableSize = keyof typeof DEFAULT_MAPS;

/** MAP-9: the even table whose map these sides play on. Outnumbered Rebels get the shortest approach. */
export function sizeOf({ rebels, imperialSeats }: Presets): TableSize {
  if (rebels.length < imperialSeats) return 3;
  if (rebels.length === 4) return 4;
  return imperialSeats === 2 ? 2 : 3;
}

export const defaultMapFor = (sides: Presets): TrenchMap => DEFAULT_MAPS[sizeOf(sides)];

export const isSameMap = (one: unknown, other: TrenchMap): boolean => JSON.stringify(one) === JSON.stringify(other);
