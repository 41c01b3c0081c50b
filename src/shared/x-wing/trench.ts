// Where the trench's zones and slots lie on a map.
import type { Pose, Rect } from '../geometry/plane';
import type { Side } from '../play';
import type { Slot, TableMap } from './table';

/** The x of a zone's near end. */
export const zoneStart = ({ startX, zoneLength }: TableMap['trench'], zone: number): number =>
  startX + (zone - 1) * zoneLength;

/** MAP-3. */
export const zoneRect = ({ trench }: TableMap, zone: number): Rect => ({
  minX: zoneStart(trench, zone),
  maxX: zoneStart(trench, zone + 1),
  minY: trench.minY,
  maxY: trench.maxY,
});

/** MAP-4. */
export function slotPose({ trench }: TableMap, side: Side, { zone, lane }: Slot): Pose {
  return { x: zoneStart(trench, zone) + trench.rowOffset[side], y: trench.laneY[lane], heading: 0 };
}

export const sameSlot = (a: Slot | null, b: Slot | null): boolean =>
  a !== null && a.zone === b?.zone && a.lane === b.lane;

export const portSlot = (map: TableMap): Slot => ({ zone: map.trench.zones, lane: 'middle' });

/** TR-36. */
export const facesPort = (map: TableMap, side: Side, slot: Slot | null): boolean =>
  side === 'rebels' && sameSlot(slot, portSlot(map));
