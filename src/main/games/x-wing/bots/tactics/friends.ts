// Keeping out of friends' way.
import type { Square } from '@shared/geometry/square';
import type { Ship } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { maneuverOf } from '../../rules/maneuvers';
import { endPose } from '../../rules/movement/templates';
import { baseOf } from '../../rules/pieces';

/** Where the ship's friends will be if nothing stops their dials. An enemy that is in the way now may have gone. */
export const placesClaimed = (view: View, ship: Ship): Square[] =>
  view.ships.flatMap((friend) => {
    const dial = view.dials[friend.id];
    if (!dial || friend.id === ship.id || friend.activated) return [];
    if (friend.slot) return dial === 'exit' ? baseOf(friend, slotPose(view.map, friend.side, friend.slot)) : [];
    const maneuver = maneuverOf(dial);
    return maneuver ? baseOf(friend, endPose(baseOf(friend), maneuver)) : [];
  });
