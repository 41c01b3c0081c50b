import { TOLERANCE, type Point } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import { isRunAtPort } from '@shared/x-wing/mission';
import { LANES, type Dial, type Ship, type Slot, type Table, type TableMap } from '@shared/x-wing/table';
import { facesPort, sameSlot } from '@shared/x-wing/trench';

export function slotOf(ship: Ship): Slot {
  if (!ship.slot) throw new Error(`${ship.name} is not in the trench.`);
  return ship.slot;
}

/** MAP-3: the zone beneath a point of the surface, if any. */
export function zoneUnder({ trench }: TableMap, { x, y }: Point): number | null {
  if (!trench || y < trench.minY - TOLERANCE || y > trench.maxY + TOLERANCE) return null;
  const zone = Math.floor((x + TOLERANCE - trench.startX) / trench.zoneLength) + 1;
  return zone >= 1 && zone <= trench.zones ? zone : null;
}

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

export const isAtPort = (table: Table, ship: Ship): boolean =>
  facesPort(table.map, ship.side, ship.slot) && isRunAtPort(table);

/** TR-33. */
export const hasImperialIn = (table: Table, zone: number): boolean =>
  table.ships.some((ship) => ship.side === 'imperials' && ship.slot?.zone === zone);

export const slotName = ({ zone, lane }: Slot): string => `zone ${zone}, ${lane} lane`;
