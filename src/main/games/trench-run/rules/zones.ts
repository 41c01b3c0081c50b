import { TOLERANCE, type Point, type Pose } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import { LANES, type Dial, type Ship, type Slot, type Table, type TableMap } from '@shared/trench-run/table';

/** MAP-3: the zone beneath a point of the surface, if any. */
export function zoneUnder({ trench }: TableMap, { x, y }: Point): number | null {
  if (y < trench.minY - TOLERANCE || y > trench.maxY + TOLERANCE) return null;
  const zone = Math.floor((x + TOLERANCE - trench.startX) / trench.zoneLength) + 1;
  return zone >= 1 && zone <= trench.zones ? zone : null;
}

/** MAP-4. */
export function slotPose({ trench }: TableMap, side: Side, { zone, lane }: Slot): Pose {
  return {
    x: trench.startX + (zone - 1) * trench.zoneLength + trench.rowOffset[side],
    y: trench.laneY[lane],
    heading: 0,
  };
}

export const sameSlot = (a: Slot | null, b: Slot | null): boolean =>
  a !== null && a.zone === b?.zone && a.lane === b.lane;

export function occupantOf(table: Table, side: Side, slot: Slot): Ship | undefined {
  return table.ships.find((ship) => ship.side === side && sameSlot(ship.slot, slot));
}

/** The dials that keep a ship in the trench. */
export const LANE_MOVES = ['straight', 'left', 'right'] as const;
export type LaneMove = (typeof LANE_MOVES)[number];

export const isLaneMove = (dial: Dial | null | undefined): dial is LaneMove =>
  dial === 'straight' || dial === 'left' || dial === 'right';

/** TR-21: one zone on. Null is the wall (TR-24). */
export function slotAfter({ zone, lane }: Slot, move: LaneMove): Slot | null {
  const next = LANES[LANES.indexOf(lane) + { left: -1, straight: 0, right: 1 }[move]];
  return next ? { zone: zone + 1, lane: next } : null;
}

export const portSlot = (map: TableMap): Slot => ({ zone: map.trench.zones, lane: 'middle' });

/** TR-36. */
export const isAtPort = (table: Table, ship: Ship): boolean =>
  ship.side === 'rebels' && sameSlot(ship.slot, portSlot(table.map));

/** TR-33. */
export const hasImperialIn = (table: Table, zone: number): boolean =>
  table.ships.some((ship) => ship.side === 'imperials' && ship.slot?.zone === zone);

export const slotName = ({ zone, lane }: Slot): string => `zone ${zone}, ${lane} lane`;
