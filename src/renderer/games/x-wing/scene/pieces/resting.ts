import type { Pose } from '@shared/geometry/plane';
import type { Ship } from '@shared/x-wing/table';
import type { Frame } from '../frame';
import { sunkenPose } from '../places';

/** Where a piece is in the world once the event being played is over. */
export function restingPose({ update, ui, event }: Frame, ship: Ship): Pose | null {
  const { map } = update.view;
  if (event && 'ship' in event && event.ship === ship.id) {
    if (event.type === 'moved' || event.type === 'barrelRolled' || event.type === 'leftTrench') return event.to;
    if (event.type === 'enteredTrench' || event.type === 'advanced') return sunkenPose(map, ship, event.slot);
  }
  const pose = ship.pose ?? ui.placements.find((placement) => placement.ship === ship.id)?.pose;
  return pose ?? (ship.slot && sunkenPose(map, ship, ship.slot));
}
