// What a ship's move does to the friends that move after it, by the dials that they have set.
import { overlaps } from '@shared/geometry/square';
import type { Reason } from '@shared/play';
import { LANES, type Ship, type ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { baseOf, piece } from '../rules/pieces';
import { isDestroyed, isIonised } from '../rules/stats';
import { occupantOf } from '../scenarios/trench-run/zones';
import { afterOverlap, isLostOffTable, outcomeOf, withShips, type Forecast } from './forecast';

/** Each friend whose move is known and comes after this ship's, with the table as it will find it. */
const followers = ({ queue, outcomes, before }: Forecast, ship: Ship) =>
  queue.slice(queue.indexOf(ship.id) + 1).flatMap((id) => {
    const [planned, table] = [outcomes.get(id), before.get(id)];
    return planned && table ? [{ friend: piece(table, id), planned, table }] : [];
  });

/** `moved` is the ship where its move would leave it, on the surface. */
export function bumpsCaused(view: View, plan: Forecast, moved: Ship): Reason[] {
  return followers(plan, moved).flatMap(({ friend, planned, table }) => {
    // Most moves end well clear, and need not be flown again.
    if (planned.type !== 'surface' || !(planned.bumped || overlaps(baseOf(friend, planned.pose), baseOf(moved))))
      return [];
    const outcome = outcomeOf(
      withShips(table, moved),
      friend,
      isIonised(friend) ? null : (view.dials[friend.id] ?? null),
    );
    if (
      outcome.type !== 'surface' ||
      outcome.passage.escapes ||
      !outcome.bumped ||
      !outcome.touching.includes(moved.id)
    )
      return [];
    const isLost = isLostOffTable(outcome) || isDestroyed(afterOverlap(table, friend));
    const fate = isLost ? 'be destroyed' : outcome.passage.endsOnAsteroid ? 'stop on an asteroid' : 'lose its action';
    return [
      {
        reason: `${friend.name} will then bump into it and ${fate}.`,
        rule: 'XW-14',
      },
    ];
  });
}

/** The friends that enter this zone before the ship moves. */
export const entrantsBefore = ({ queue, outcomes }: Forecast, ship: ShipId, zone: number): ShipId[] =>
  queue.slice(0, queue.indexOf(ship)).filter((id) => {
    const outcome = outcomes.get(id);
    return outcome?.type === 'enter' && outcome.zone === zone;
  });

/** For a ship that would take a slot in this zone: the friend, if any, that is then left without one. */
export function entryBlocked(plan: Forecast, ship: Ship, zone: number): Reason[] {
  return followers(plan, ship).flatMap(({ friend, planned, table }) => {
    if (planned.type !== 'enter' || planned.zone !== zone) return [];
    const free = LANES.filter((lane) => (occupantOf(table, friend.side, { zone, lane })?.id ?? ship.id) === ship.id);
    const rivals = entrantsBefore(plan, friend.id, zone).filter((id) => id !== ship.id);
    return free.length - rivals.length === 1
      ? [{ reason: `${friend.name} will then find zone ${zone} full, and crash.`, rule: 'RU-13' }]
      : [];
  });
}
