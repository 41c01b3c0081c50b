// Keeping out of friends' way.
import { overlaps, type Square } from '@shared/geometry/square';
import type { Ship, ShipId } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { maneuverOf } from '../../rules/maneuvers';
import { endPose } from '../../rules/movement/templates';
import { baseOf } from '../../rules/pieces';
import { activationQueue } from '../../rules/turn-order';

export const touchesFriend = (view: View, { side }: Ship, touching: ShipId[]): boolean =>
  view.ships.some((other) => other.side === side && touching.includes(other.id));

/** Where the ship's friends will be if nothing stops their dials. An enemy that is in the way now may have gone. */
export const placesClaimed = (view: View, ship: Ship): Square[] =>
  view.ships.flatMap((friend) => {
    const dial = view.dials[friend.id];
    if (!dial || friend.id === ship.id || friend.activated) return [];
    if (friend.slot) return dial === 'exit' ? baseOf(friend, slotPose(view.map, friend.side, friend.slot)) : [];
    const maneuver = maneuverOf(dial);
    return maneuver ? baseOf(friend, endPose(baseOf(friend), maneuver)) : [];
  });

/** Whether a friend would be in the way, if the ship left the trench now. */
export function isExitTaken(view: View, ship: Ship): boolean {
  if (!ship.slot) return false;
  const exit = baseOf(ship, slotPose(view.map, ship.side, ship.slot));
  const queue = activationQueue(view);
  const later = queue.slice(queue.indexOf(ship) + 1).filter(({ side, pose }) => side === ship.side && pose);
  return [...later.map((friend) => baseOf(friend)), ...placesClaimed(view, ship)].some((base) => overlaps(exit, base));
}
