// RU-11: the dial over the trench and in it.
import type { Reason } from '@shared/play';
import type { Ship, Table, TrenchMove } from '@shared/x-wing/table';
import type { DialEntry, ScenarioHooks } from '../../../rules/hooks';
import { poseOf } from '../../../rules/pieces';
import { LANE_MOVES, zoneUnder } from '../zones';

const trenchMove = (dial: TrenchMove, barred: Reason | null): DialEntry => ({
  dial,
  maneuver: null,
  difficulty: 'white',
  barred,
});

function whyNotEnter(table: Table, ship: Ship): Reason | null {
  if (ship.base === 'large') return { reason: 'Large ships cannot enter the trench.', rule: 'TR-20' };
  return ship.pose && zoneUnder(table.map, ship.pose)
    ? null
    : { reason: 'The centre of its base is not over the trench.', rule: 'TR-19' };
}

/** TR-27. */
export const mustExit = ({ map }: Table, { slot }: Ship): boolean => slot !== null && slot.zone === map.trench?.zones;

export const dialHooks: ScenarioHooks = {
  dial(table, ship, printed) {
    if (!table.map.trench) return printed();
    if (!ship.slot) return [...printed(), trenchMove('enter', whyNotEnter(table, ship))];
    const noFurther = mustExit(table, ship) ? { reason: 'A ship in the last zone has to exit.', rule: 'TR-27' } : null;
    return [...LANE_MOVES.map((move) => trenchMove(move, noFurther)), trenchMove('exit', null)];
  },
  forcedDial: (table, ship) => (mustExit(table, ship) ? 'exit' : undefined),
  // RU-12.
  spoilsDial: ({ map }, ship, dial) => (dial === 'enter' && !zoneUnder(map, poseOf(ship)) ? 'missedTrench' : undefined),
  move: (ship, dial) => ({ type: 'trenchMove', ship: ship.id, dial }),
};
