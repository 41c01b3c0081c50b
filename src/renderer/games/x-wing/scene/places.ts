// Where things are in the world, in millimetres.
import type { Pose } from '@shared/geometry/plane';
import { isTurret, type Ship, type Slot, type TableMap } from '@shared/x-wing/table';
import { slotPose, trenchOf, zoneStart } from '@shared/x-wing/trench';

/** A zone's turret stands on the far wall, half way along, where no row of ships is. */
export const sunkenPose = (map: TableMap, ship: Ship, slot: Slot): Pose =>
  isTurret(ship)
    ? { x: zoneStart(trenchOf(map), slot.zone + 0.5), y: trenchOf(map).maxY, heading: 180 }
    : slotPose(map, ship.side, slot);

/** Where a ship stands on the surface, or lies in the trench. */
export const poseOf = (map: TableMap, ship: Ship): Pose | null =>
  ship.pose ?? (ship.slot && sunkenPose(map, ship, ship.slot));
