// What a dial would do, given the dials that its own side has set. Enemy ships are taken to stay where they are.
import type { Pose } from '@shared/geometry/plane';
import type { Dial, Ship, ShipId, Slot, Table } from '@shared/trench-run/table';
import type { View } from '@shared/trench-run/view';
import { ION_DRIFT } from '../rules/activation';
import { plotCourse } from '../rules/bumping';
import { maneuverOf } from '../rules/dials';
import { landingFor } from '../rules/landing';
import { baseOf, isOnTable, obstacles, slotOf } from '../rules/pieces';
import { isIonised } from '../rules/stats';
import { activationQueue } from '../rules/turn-order';
import { occupantOf, slotAfter, zoneUnder } from '../rules/zones';

export type Outcome =
  | { type: 'surface'; pose: Pose; bumped: boolean; touching: ShipId[]; fled: boolean }
  | { type: 'slot'; slot: Slot; struck: ShipId | null }
  | { type: 'enter'; zone: number }
  | { type: 'wall' };

/** A null dial is the ion drift. */
export function outcomeOf(table: Table, ship: Ship, dial: Dial | null): Outcome {
  const maneuver = dial === null ? ION_DRIFT : maneuverOf(dial);
  if (maneuver) {
    const { pose, bumped, touching } = plotCourse(baseOf(ship), maneuver, obstacles(table, ship.id));
    return { type: 'surface', pose, bumped, touching, fled: !isOnTable(table, baseOf(ship, pose)) };
  }
  if (dial === 'exit') {
    const { pose, shifted, touching } = landingFor(table, ship);
    return { type: 'surface', pose, bumped: shifted, touching, fled: false };
  }
  if (dial === 'left' || dial === 'straight' || dial === 'right') {
    const slot = slotAfter(slotOf(ship), dial);
    return slot ? { type: 'slot', slot, struck: occupantOf(table, ship.side, slot)?.id ?? null } : { type: 'wall' };
  }
  return { type: 'enter', zone: zoneUnder(table.map, baseOf(ship).pose) ?? 1 };
}

/** The ship as that outcome leaves it. One that enters has no slot yet, so it is in nobody's way. */
export function afterOutcome<S extends Ship>(ship: S, outcome: Outcome): S {
  const moved = { ...ship, pose: null, slot: null, touching: [], activated: true };
  if (outcome.type === 'surface' && !outcome.fled)
    return { ...moved, area: 'surface', pose: outcome.pose, touching: outcome.touching };
  if (outcome.type === 'slot') return { ...moved, area: 'trench', slot: outcome.slot };
  return { ...moved, area: outcome.type === 'enter' ? 'reserve' : 'destroyed' };
}

export interface Forecast {
  /** The table as each of the side's ships will find it when it activates. */
  before: Map<ShipId, Table>;
  /** What happens to each one whose move is known. */
  outcomes: Map<ShipId, Outcome>;
  /** Every ship that has yet to activate, in order. */
  queue: ShipId[];
  after: Table;
}

export function forecast(view: View): Forecast {
  const queue = activationQueue(view);
  const [before, outcomes] = [new Map<ShipId, Table>(), new Map<ShipId, Outcome>()];
  let table: Table = view;
  for (const ship of queue.filter(({ side }) => side === view.side)) {
    before.set(ship.id, table);
    const dial = isIonised(ship) ? null : view.dials[ship.id];
    if (dial === undefined) continue;
    const outcome = outcomeOf(table, ship, dial);
    outcomes.set(ship.id, outcome);
    table = {
      ...table,
      ships: table.ships.map((other) => (other.id === ship.id ? afterOutcome(other, outcome) : other)),
    };
  }
  return { before, outcomes, queue: queue.map((ship) => ship.id), after: table };
}
