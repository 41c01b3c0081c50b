// SC-4: leaving the table by an objective's edge.
import { TOLERANCE, type Pose } from '@shared/geometry/plane';
import { cornersOf } from '@shared/geometry/square';
import type { Edge } from '@shared/x-wing/mission';
import type { Ship, Table } from '@shared/x-wing/table';
import { baseOf, isOnTable } from '../pieces';

/** The edge by which a ship that ends a move here gets away, if it does. Off any other edge it is lost (XW-16). */
export function exitEdgeOf({ mission, map }: Table, ship: Ship, pose: Pose): Edge | undefined {
  const isPast = (edge: Edge) =>
    cornersOf(baseOf(ship, pose)).some(
      ({ x, y }) => ({ left: -x, right: x - map.width, bottom: -y, top: y - map.height })[edge] > TOLERANCE,
    );
  return mission.objectives
    .flatMap((objective) => (objective.type === 'leave' && objective.ships.includes(ship.id) ? objective.edge : []))
    .find(isPast);
}

/** XW-16. */
export const wouldFlee = (table: Table, ship: Ship, pose: Pose): boolean =>
  !isOnTable(table, baseOf(ship, pose)) && !exitEdgeOf(table, ship, pose);
