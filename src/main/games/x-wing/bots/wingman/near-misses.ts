// An enemy's block stops a ship short, and so can bring together two whose dials are clear of each other.
import { sum } from '@engine/statistics';
import type { Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { Maneuver, Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { maneuverOf } from '../../rules/maneuvers';
import { isClearlyBeyond } from '../../rules/measuring';
import { endPose } from '../../rules/movement/templates';
import { baseOf } from '../../rules/pieces';
import { trafficFor } from '../blocks';

/** A ship that is stopped by another ends touching it, so a base counts as this many millimetres wider. */
const TOUCH = 2;
/** In range bands: ships that start further apart cannot meet. */
const REACH = 5;

const meets = (ship: Ship, pose: Pose, other: Ship, at: Pose) =>
  overlaps({ pose, size: baseOf(ship).size + TOUCH }, baseOf(other, at));

/** Gives the risk, from 0 up, that a block makes this manoeuvre meet a person's ship. */
export function nearMissesOf(view: View, ship: Ship): (maneuver: Maneuver) => number {
  // The computer's ships that have yet to plan will keep clear.
  const known = { ...view, ships: view.ships.filter(({ id, side }) => side !== ship.side || view.dials[id]) };
  const people = known.ships.flatMap((friend) => {
    const [dial, isPersons] = [view.dials[friend.id], view.wing?.people.includes(friend.seat)];
    const flown = dial && isPersons && ship.pose && friend.pose && maneuverOf(dial);
    if (!flown || isClearlyBeyond(ship, friend, REACH)) return [];
    return [{ friend, flown, aim: endPose(baseOf(friend), flown), ...trafficFor(known, friend) }];
  });
  if (people.length === 0) return () => 0;
  const own = trafficFor(
    { ...known, ships: view.ships.filter((other) => other.id === ship.id || known.ships.includes(other)) },
    ship,
  );

  return (maneuver) => {
    const end = endPose(baseOf(ship), maneuver);
    const ifBlocked = own.riskOfBlock(maneuver, (stop) =>
      Number(people.some(({ friend, aim }) => meets(ship, stop, friend, aim))),
    );
    const ifTheyAre = people.map(({ friend, flown, riskOfBlock }) =>
      riskOfBlock(flown, (stop) => Number(meets(friend, stop, ship, end))),
    );
    return ifBlocked + sum(ifTheyAre);
  };
}
