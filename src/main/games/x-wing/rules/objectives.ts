// SC-1 to SC-4: how each side's objectives stand.
import { sum } from '@engine/statistics';
import type { Side } from '@shared/play';
import type { Objective, Standing } from '@shared/x-wing/mission';
import type { Ship, ShipId, Table } from '@shared/x-wing/table';
import { hooksFor } from '../scenarios/hooks';
import { returnsWhenDestroyed } from './deployment/replacements';
import { piecesInPlay } from './pieces';
import { chassisOf, healthOf, maxShieldsOf } from './stats';

/** How many of the objective's ships are in this area. */
export const shipsIn = (table: Table, { ships }: { ships: ShipId[] }, area: Ship['area']): number =>
  table.ships.filter((ship) => ship.area === area && ships.includes(ship.id)).length;

const isToReturn = (table: Table, ship: Ship) => ship.area === 'destroyed' && returnsWhenDestroyed(ship, table);

export function standingOf(table: Table, objective: Objective): Standing {
  if (!('ships' in objective)) return hooksFor(table).standing?.(table) ?? 'open';
  const [all, lost, away] = [
    objective.ships.length,
    shipsIn(table, objective, 'destroyed'),
    shipsIn(table, objective, 'escaped'),
  ];
  switch (objective.type) {
    case 'destroy':
      return lost >= objective.count ? 'met' : all - away < objective.count ? 'failed' : 'open';
    case 'leave': {
      const toReturn = table.ships.filter((ship) => objective.ships.includes(ship.id) && isToReturn(table, ship));
      return away >= objective.count ? 'met' : all - lost + toReturn.length < objective.count ? 'failed' : 'open';
    }
    // Nothing can touch a ship that has got away.
    case 'survive':
      return all - lost < objective.count ? 'failed' : away >= objective.count ? 'met' : 'holding';
    case 'protect':
      return lost > 0 ? 'failed' : away === all ? 'met' : 'holding';
  }
}

/** Whether the side has anything on the table, or still to come. */
export const hasForces = (table: Table, side: Side): boolean =>
  piecesInPlay(table).some((held) => held.side === side) ||
  table.ships.some((ship) => ship.side === side && (ship.area === 'reserve' || isToReturn(table, ship)));

/** DF-11 and DF-12. */
export function scoreOf(table: Table, side: Side): number {
  const { costs = {}, limit = null, halfPoints = false } = table.mission.scoring ?? {};
  const enemies = table.ships.filter((ship) => ship.side !== side);
  if (limit !== null && enemies.every(({ area }) => area === 'destroyed')) return limit;
  const isHalved = (ship: Ship) =>
    ship.base === 'large' && 2 * healthOf(ship) <= chassisOf(ship).hull + maxShieldsOf(ship);
  const yieldOf = (ship: Ship, cost = 0) =>
    ship.area === 'destroyed' ? cost : halfPoints && isHalved(ship) ? Math.floor(cost / 2) : 0;
  return sum(enemies.map((ship) => yieldOf(ship, costs[ship.id])));
}
