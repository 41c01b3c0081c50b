// MAP-7: a Rebel flies to some zone, takes a round to enter, and then advances a zone a round.
import { Refusal } from '@engine/refusal';
import { TOLERANCE } from '@shared/geometry/plane';
import { BASE_SIZE, type TableMap } from '@shared/x-wing/table';
import { trenchOf, zoneStart } from '@shared/x-wing/trench';

/** Millimetres a round for an X-wing's straight 4. No ship with a torpedo is faster. */
export const TOP_SPEED = 200;

/** How many moves at this pace take a ship from the Rebel line to a zone. */
export function movesTo(map: TableMap, zone: number, pace = TOP_SPEED): number {
  const way = zoneStart(trenchOf(map), zone) - (map.rebelLine - BASE_SIZE.small / 2);
  return Math.max(0, Math.ceil((way - TOLERANCE) / pace));
}

/** For each zone from the first, the soonest round in which a Rebel that enters there can be at the port. */
export const soonestWaves = (map: TableMap, pace = TOP_SPEED): number[] =>
  Array.from(
    { length: trenchOf(map).zones },
    (_, passed) => movesTo(map, passed + 1, pace) + trenchOf(map).zones - passed,
  );

/** Refuses a game that would be over before a torpedo could reach the port. */
export function checkClock(map: TableMap, rounds: number, adviceFor: (soonest: number) => string): void {
  const soonest = Math.min(...soonestWaves(map));
  if (soonest <= rounds) return;
  const late = `No torpedo could reach the port before round ${soonest}, and the game ends with round ${rounds}.`;
  throw new Refusal({ reason: `${late} ${adviceFor(soonest)}`, rule: 'MAP-7' });
}
