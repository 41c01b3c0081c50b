// Where the trench's zones and slots lie on a map.
import type { Point, Pose, Rect } from '../geometry/plane';
import type { Side } from '../play';
import type { Slot, TableMap, Trench } from './table';

export function trenchOf({ trench, name }: TableMap): Trench {
  if (!trench) throw new Error(`${name} has no trench.`);
  return trench;
}

export function portOf({ port, name }: TableMap): Point {
  if (!port) throw new Error(`${name} has no exhaust port.`);
  return port;
}

/** The x of a zone's near end. */
export const zoneStart = ({ startX, zoneLength }: Trench, zone: number): number => startX + (zone - 1) * zoneLength;

/** MAP-3. */
export function zoneRect(map: TableMap, zone: number): Rect {
  const trench = trenchOf(map);
  return { minX: zoneStart(trench, zone), maxX: zoneStart(trench, zone + 1), minY: trench.minY, maxY: trench.maxY };
}

/** MAP-4. */
export function slotPose(map: TableMap, side: Side, { zone, lane }: Slot): Pose {
  const trench = trenchOf(map);
  return { x: zoneStart(trench, zone) + trench.rowOffset[side], y: trench.laneY[lane], heading: 0 };
}

export const sameSlot = (a: Slot | null, b: Slot | null): boolean =>
  a !== null && a.zone === b?.zone && a.lane === b.lane;

export const portSlot = (map: TableMap): Slot => ({ zone: trenchOf(map).zones, lane: 'middle' });

/** TR-36. */
export const facesPort = (map: TableMap, side: Side, slot: Slot | null): boolean =>
  side === 'rebels' && slot !== null && sameSlot(slot, portSlot(map));
