// The ships that may block a move. A blocked ship stops short, and a blocked K-turn does not turn round.
import { once } from '@engine/memory';
import { sum } from '@engine/statistics';
import { distance, type Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { Maneuver, Ship, Table } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { forecast } from '../aids/forecast';
import { ION_DRIFT } from '../rules/movement/activation';
import { plotCourse } from '../rules/movement/bumping';
import { endPose, poseAlong, templateFor } from '../rules/movement/templates';
import { baseOf, obstacles, piece, type Obstacle } from '../rules/pieces';
import { isIonised } from '../rules/stats';
import { nextSpots } from './lookahead';

/** The enemy may aim to block, so the worst block is given this much extra weight. */
const AIMED = 0.15;
/** A barrel roll, a boost or a second ship can stop a move where no single dial would. */
const UNFORESEEN = { chance: 0.03, reach: 120, stops: 12 };

function placesOf(table: Table, ship: Ship): Pose[] {
  if (ship.slot) return [slotPose(table.map, ship.side, ship.slot)];
  if (isIonised(ship)) return [endPose(baseOf(ship), ION_DRIFT)];
  return nextSpots(ship, { pose: baseOf(ship).pose, stress: ship.tokens.stress }).map(({ pose }) => pose);
}

/**
 * Gives the risk that a block adds to a move, from the risk of ending at each place. The `sure` bases will be there,
 * and the `unknown` ships move earlier, on any of their dials.
 */
function blockRisks(table: Table, ship: Ship, sure: Obstacle[], unknown: Ship[]) {
  const base = baseOf(ship);
  const possible = once(() =>
    unknown.flatMap((other) =>
      placesOf(table, other).map((pose, _nth, all) => ({
        id: other.id,
        ...baseOf(other, pose),
        chance: 1 / all.length,
      })),
    ),
  );

  return (maneuver: Maneuver, riskAt: (pose: Pose) => number): number => {
    const end = baseOf(ship, plotCourse(base, maneuver, sure).pose);
    const near = possible().filter(({ pose, size }) => distance(pose, end.pose) < UNFORESEEN.reach + size + end.size);
    if (near.length === 0) return 0;

    const blocks = near
      .filter((other) => overlaps(end, other))
      .map((other) => ({ chance: other.chance, risk: riskAt(plotCourse(base, maneuver, [...sure, other]).pose) }));
    const worst = Math.max(0, ...blocks.map(({ risk }) => risk));
    const expected = Math.min(worst, sum(blocks.map(({ chance, risk }) => chance * risk)));

    const template = templateFor(maneuver);
    const stops = Array.from({ length: UNFORESEEN.stops }, (_, stop) =>
      riskAt(poseAlong(base, template, template.length - ((template.length + base.size) * stop) / UNFORESEEN.stops)),
    );
    return AIMED * worst + (1 - AIMED) * expected + (UNFORESEEN.chance * sum(stops)) / UNFORESEEN.stops;
  };
}

/** What a ship will find on the table when it moves, given the dials that its side has set. */
export function trafficFor(view: View, ship: Ship) {
  const { before, outcomes, queue } = forecast(view);
  const earlier = queue.slice(0, queue.indexOf(ship.id));
  // An earlier ship whose dial is unknown will at least have left the place where it is now.
  const unknown = earlier.filter((id) => !outcomes.has(id));
  const sure = obstacles(before.get(ship.id) ?? view, ship.id, ...unknown);
  const friends = view.ships.flatMap((friend) => {
    const outcome = outcomes.get(friend.id);
    return outcome?.type === 'surface' ? [{ id: friend.id, ...baseOf(friend, outcome.pose) }] : [];
  });
  const reserved = friends.filter(({ id }) => !earlier.includes(id));
  const movers = unknown.map((id) => piece(view, id));
  return { earlier, sure, friends, reserved, riskOfBlock: blockRisks(view, ship, sure, movers) };
}
