// Changes to the table itself: its edges, its lines and its trench.
import { clamp, type Rect } from '@shared/geometry/plane';
import type { Edge } from '@shared/x-wing/mission';
import { MAX, type TableMap, type Trench } from '@shared/x-wing/table';
import { slotPose, zoneStart } from '@shared/x-wing/trench';
import { fleetOf, type Draft } from '../draft';
import { startShip } from './forces';

/** How far a drag or a field goes, in millimetres. What can be played is narrower, and is for the review to say. */
export const REACH = {
  table: { min: 600, max: MAX.millimetres },
  zone: { min: 100, max: MAX.millimetres },
  trenchWidth: { min: 60, max: MAX.millimetres },
  offset: { min: 0, max: MAX.millimetres },
};

const within = (value: number, { min, max }: { min: number; max: number }) => clamp(value, min, max);
const tidy = (length: number) => Math.round(length * 1000) / 1000 + 0;

export const trenchRect = (trench: Trench): Rect => ({
  minX: trench.startX,
  maxX: zoneStart(trench, trench.zones + 1),
  minY: trench.minY,
  maxY: trench.maxY,
});

type TrenchShape = Pick<Trench, 'startX' | 'zones' | 'zoneLength' | 'minY' | 'maxY'>;

/** The lanes and rows keep their shares of the trench, and the port its distance from the end. */
export function shapeTrench(map: TableMap, shape: Partial<TrenchShape>): void {
  const { trench: old, port } = map;
  if (!old) return;
  const next = { ...old, ...shape };
  const across = (y: number) => tidy(next.minY + ((y - old.minY) * (next.maxY - next.minY)) / (old.maxY - old.minY));
  const along = (offset: number) => tidy((offset * next.zoneLength) / old.zoneLength);
  const { laneY, rowOffset } = old;
  map.trench = {
    ...next,
    laneY: { left: across(laneY.left), middle: across(laneY.middle), right: across(laneY.right) },
    rowOffset: { rebels: along(rowOffset.rebels), imperials: along(rowOffset.imperials) },
  };
  if (port) map.port = { x: tidy(port.x + trenchRect(next).maxX - trenchRect(old).maxX), y: across(port.y) };
}

/** To where it starts, and the y of its middle. */
export function moveTrench(map: TableMap, x: number, y: number): void {
  if (!map.trench) return;
  const width = map.trench.maxY - map.trench.minY;
  const minY = tidy(clamp(y - width / 2, 0, Math.max(0, map.height - width)));
  shapeTrench(map, { startX: clamp(x, 0, map.width), minY, maxY: tidy(minY + width) });
}

/** The opposite wall stays where it is. Moving an end stretches every zone. */
export function moveTrenchWall(map: TableMap, wall: Edge, to: number): void {
  if (!map.trench) return;
  const { zones } = map.trench;
  const { minX, maxX, minY, maxY } = trenchRect(map.trench);
  // Rounded down, so that an end which is put on the table's edge is not past it.
  const zoneFor = (length: number) => within(Math.floor((length / zones) * 10 + 1e-6) / 10, REACH.zone);
  const narrowest = REACH.trenchWidth.min;
  if (wall === 'top') shapeTrench(map, { maxY: Math.max(minY + narrowest, Math.min(to, map.height)) });
  else if (wall === 'bottom') shapeTrench(map, { minY: Math.max(0, Math.min(to, maxY - narrowest)) });
  else if (wall === 'right') shapeTrench(map, { zoneLength: zoneFor(Math.min(to, map.width) - minX) });
  else {
    const zoneLength = zoneFor(maxX - Math.max(0, to));
    shapeTrench(map, { zoneLength, startX: tidy(Math.max(0, maxX - zones * zoneLength)) });
  }
}

/** As much of the usual trench as fits between the lines, ending at the Imperial one. */
export function addTrench(draft: Draft, y = draft.map.height / 2): void {
  const { map } = draft;
  if (map.trench) return;
  const zones = clamp(Math.floor((map.imperialLine - map.rebelLine - 100) / 200), 1, 6);
  map.trench = {
    startX: 0,
    zones,
    zoneLength: 200,
    minY: 0,
    maxY: 150,
    laneY: { left: 125, middle: 75, right: 25 },
    rowOffset: { rebels: 150, imperials: 50 },
  };
  map.port = { x: zones * 200 - 10, y: 75 };
  moveTrench(map, map.imperialLine - zones * 200, y);
  draft.trenchTurrets = true;
}

/** The ships that were in it stay where they are, on the surface. */
export function removeTrench(draft: Draft): void {
  for (const { ship, squad } of fleetOf(draft))
    if (ship.slot && draft.map.trench) startShip(ship, { pose: slotPose(draft.map, squad.side, ship.slot) });
  delete draft.map.trench;
  delete draft.map.port;
  draft.trenchTurrets = false;
}

function shiftAll(draft: Draft, x: number, y: number): void {
  const { map, asteroids } = draft;
  const poses = [...asteroids, ...fleetOf(draft).map(({ ship }) => ship)].flatMap(({ pose }) => pose ?? []);
  for (const point of [...map.turrets, ...poses]) Object.assign(point, { x: tidy(point.x + x), y: tidy(point.y + y) });
  if (map.trench) moveTrench(map, map.trench.startX + x, (map.trench.minY + map.trench.maxY) / 2 + y);
}

/** Each line keeps its distance from its own edge, and everything else stays where it lies. */
export function moveEdge(draft: Draft, edge: Edge, to: number): void {
  const { map } = draft;
  const extent = edge === 'left' || edge === 'right' ? 'width' : 'height';
  const movesOrigin = edge === 'left' || edge === 'bottom';
  const length = tidy(within(movesOrigin ? map[extent] - to : to, REACH.table));
  const growth = length - map[extent];
  map[extent] = length;
  if (extent === 'width') map.imperialLine = tidy(within(map.imperialLine + growth, REACH.offset));
  if (movesOrigin) shiftAll(draft, edge === 'left' ? growth : 0, edge === 'bottom' ? growth : 0);
}
