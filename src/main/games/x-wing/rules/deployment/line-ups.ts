// The ready-made placements on offer. A spread-out one is dropped if it leaves out a ship that could have fitted.
import type { Pose, Rect } from '@shared/geometry/plane';
import { BASE_SIZE, type Placement, type Ship, type Station, type Table } from '@shared/x-wing/table';
import { arrange, fill, formationsFor, regionsOf } from './formations';

/** The line-up that is offered only when a roomier one would leave a ship out. */
export const PACKED = 'packed';

export interface LineUp {
  id: string;
  label: string;
  placements: Placement[];
}

/** Base to base, from one corner: large ships along the line and small ones from the table's edge. */
function* closeSpots(ship: Ship, { minX, maxX, minY, maxY }: Rect, heading: number): Generator<Pose> {
  const size = BASE_SIZE[ship.base];
  const isFromLeft = (heading === 0) === (ship.base === 'small');
  for (let depth = size / 2; depth <= maxX - minX - size / 2; depth += BASE_SIZE.small) {
    const x = isFromLeft ? minX + depth : maxX - depth;
    for (let y = minY + size / 2; y <= maxY - size / 2; y += BASE_SIZE.small) yield { x, y, heading };
  }
}

function packed(table: Table, ships: Ship[], station: Station, placed?: Placement[]): Placement[] {
  const heading = station === 'rebelLine' ? 0 : 180;
  const largestFirst = ships.toSorted((a, b) => BASE_SIZE[b.base] - BASE_SIZE[a.base]);
  const regions = regionsOf(table.map, station);
  const spotsOf = function* (ship: Ship) {
    for (const region of regions) yield* closeSpots(ship, region, heading);
  };
  return fill(table, largestFirst, regions, spotsOf, placed);
}

/** The other ships that are due behind the same line this round. */
function queueBehind(table: Table, ships: Ship[], station: Station): Ship[] {
  const due = table.seats.filter((seat) => seat.station === station && seat.round <= table.round).map(({ id }) => id);
  return table.ships.filter((ship) => ship.area === 'reserve' && due.includes(ship.seat) && !ships.includes(ship));
}

export function lineUps(table: Table, ships: Ship[], station: Station): LineUp[] {
  const roomy = formationsFor(table.map, station)
    .map((formation) => ({
      id: formation.id,
      label: formation.label,
      placements: arrange(table, ships, station, formation),
    }))
    .filter(({ placements }) => placements.length > 0);
  if (station === 'patrol' || station === 'eitherLine') return roomy;

  const queue = queueBehind(table, ships, station);
  const leftOutBy = (placements: Placement[]) =>
    ships.length + queue.length - placements.length - packed(table, queue, station, placements).length;
  const leftOut = roomy.map(({ placements }) => leftOutBy(placements));
  if (leftOut.every((number) => number === 0)) return roomy;

  const everyone = packed(table, [...ships, ...queue], station);
  const placements = everyone.filter((placement) => ships.some(({ id }) => id === placement.ship));
  const fewest = leftOutBy(placements);
  const kept = roomy.filter((_, place) => (leftOut[place] ?? 0) <= fewest);
  const isNeeded = kept.length < roomy.length && placements.length > 0;
  return isNeeded ? [...kept, { id: PACKED, label: 'Packed close, so that more ships fit', placements }] : roomy;
}
