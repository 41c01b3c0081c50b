// What a challenge is graded on.
import { sum } from '@engine/statistics';
import { otherSide, type Side } from '@shared/play';
import type { Feat, Tally } from '@shared/x-wing/mission';
import type { Ship, Table } from '@shared/x-wing/table';
import { healthOf } from './stats';

const healthLeft = ({ ships }: Table, side: Side) =>
  sum(ships.map((ship) => (ship.side === side && ship.area !== 'destroyed' ? Math.max(0, healthOf(ship)) : 0)));

export const openingTally = (table: Table, side: Side): Tally => ({
  health: healthLeft(table, side),
  returned: { rebels: 0, imperials: 0 },
});

/** A ship that comes back looks as if it had never been lost. */
export function tallyReturn(table: Table, ship: Ship): void {
  const { tally, challenge } = table.mission;
  if (!tally) return;
  const health = tally.health + (ship.side === challenge?.side ? healthOf(ship) : 0);
  const returned = { ...tally.returned, [ship.side]: tally.returned[ship.side] + 1 };
  table.mission = { ...table.mission, tally: { health, returned } };
}

/** For the challenge's side. A lost ship has lost all that it had, and a repair makes damage good. */
export function featSoFar(table: Table, side: Side): Required<Feat> {
  const { health, returned } = table.mission.tally ?? openingTally(table, side);
  const lostBy = (own: Side) =>
    returned[own] + table.ships.filter((ship) => ship.side === own && ship.area === 'destroyed').length;
  return {
    byRound: table.round,
    kills: lostBy(otherSide(side)),
    losses: lostBy(side),
    damage: Math.max(0, health - healthLeft(table, side)),
  };
}
