// Where ships may be deployed, and ready-made ways to do it.
import { attachment } from '@engine/memory';
import { TOLERANCE, movedBy, tidyPose, type Pose, type Rect } from '@shared/geometry/plane';
import { cornersOf, isInside, overlaps, type Square } from '@shared/geometry/square';
import type { Reason, RuleId, Side } from '@shared/play';
import {
  BASE_SIZE,
  type Placement,
  type Ship,
  type ShipId,
  type Station,
  type Table,
  type TableMap,
} from '@shared/x-wing/table';
import { hooksFor } from '../../scenarios/hooks';
import { isOnAsteroid } from '../asteroids/overlap';
import { baseOf, isOnTable, nameOf, obstacles, piece, type Obstacle } from '../pieces';
import { skillOf } from '../stats';

export interface Formation {
  id: string;
  label: string;
  /** The middle of the front rank's front edge, facing as the ships will. */
  front: Pose;
}

const RANK_GAP = 54;
const FILE_GAP = 60;
const FINE_STEP = 10;

/** MAP-2. */
export function regionsOf(map: TableMap, station: Station): Rect[] {
  const strip = (minX: number, maxX: number) => ({ minX, maxX, minY: 0, maxY: map.height });
  const [rebel, imperial] = [strip(0, map.rebelLine), strip(map.imperialLine, map.width)];
  return {
    rebelLine: [rebel],
    imperialLine: [imperial],
    eitherLine: [rebel, imperial],
    patrol: [strip(map.rebelLine, map.width)],
  }[station];
}

export const HOME_LINE: Record<Side, Station> = { rebels: 'rebelLine', imperials: 'imperialLine' };

const STATION_NAMES: Record<Station, string> = {
  rebelLine: 'behind the Rebel line',
  imperialLine: 'behind the Imperial line',
  eitherLine: 'behind either line',
  patrol: 'anywhere beyond the Rebel line',
};

export const stationName = ({ mission }: Table, station: Station): string =>
  mission.game === 'dogfight' ? 'within range 1 of its own edge' : STATION_NAMES[station];

export const placingRule = ({ mission }: Table): RuleId =>
  ({ 'trench-run': 'RU-5', dogfight: 'DF-8', scenario: 'SC-5' })[mission.game];

/** DF-8: a large base may reach past the strip if it spans it, and so touches the table's edge. */
function isInRegion(table: Table, base: Square, region: Rect): boolean {
  if (isInside(base, region)) return true;
  if (table.mission.game !== 'dogfight' || base.size < BASE_SIZE.large || !isOnTable(table, base)) return false;
  const edge = region.minX === 0 ? 0 : table.map.width;
  return cornersOf(base).some(({ x }) => Math.abs(x - edge) <= TOLERANCE);
}

export function formationsFor(map: TableMap, station: Station): Formation[] {
  const { y = map.height / 2, labels = {} } = hooksFor({ map }).formations?.(map) ?? {};
  const rebel = { x: map.rebelLine - 1, y, heading: 0 };
  const imperial = { x: map.imperialLine + 1, y, heading: 180 };
  const withWings = (front: Pose): Formation[] => [
    { id: 'centre', label: labels.centre ?? 'In the centre', front },
    { id: 'upper', label: 'On the upper flank', front: { ...front, y: (map.height * 7) / 8 } },
    { id: 'lower', label: 'On the lower flank', front: { ...front, y: map.height / 8 } },
  ];
  const facingRebels = (share: number) => ({
    ...imperial,
    x: map.rebelLine + (map.imperialLine - map.rebelLine) * share,
  });
  switch (station) {
    case 'rebelLine':
      return withWings(rebel);
    case 'imperialLine':
      return withWings(imperial);
    case 'eitherLine':
      return [
        { id: 'imperial-line', label: 'Behind the Imperial line', front: imperial },
        { id: 'rebel-line', label: 'Behind the Rebel line', front: rebel },
      ];
    case 'patrol':
      return [
        { id: 'midway', label: labels.midway ?? 'Midway', front: facingRebels(0.6) },
        { id: 'forward', label: 'Close to the Rebels', front: facingRebels(0.35) },
        { id: 'port', label: labels.port ?? 'Well back', front: facingRebels(0.85) },
      ];
  }
}

type Grid = { rank: number; file: number }[];

/** Every ship's placement walks the grid, so it is kept with the map that it was made for. */
const grids = attachment<Grid>();

/** Three ranks, with files enough to cross the table. The places nearest the middle of the front rank come first. */
function gridOf({ height }: TableMap): Grid {
  const files = Math.ceil(height / FILE_GAP);
  const grid = [0, 1, 2].flatMap((rank) =>
    Array.from({ length: files * 2 + 1 }, (_, index) => ({ rank, file: index - files })),
  );
  const remoteness = ({ rank, file }: Grid[number]) => Math.abs(file) + rank * 1.2;
  return grid.sort((a, b) => remoteness(a) - remoteness(b));
}

/** Ranks and files outward from the front, nearest first, and then every part of the regions. */
function* spotsFor(table: Table, ship: Ship, front: Pose, regions: Rect[]): Generator<Pose> {
  const half = BASE_SIZE[ship.base] / 2;
  for (const { rank, file } of grids.get(table.map) ?? grids.set(table.map, gridOf(table.map))) {
    yield movedBy(front, { x: -half - rank * RANK_GAP, y: file * FILE_GAP });
  }
  for (const region of regions) {
    for (let x = region.minX + half; x <= region.maxX - half; x += FINE_STEP) {
      for (let y = region.minY + half; y <= region.maxY - half; y += FINE_STEP) yield { x, y, heading: front.heading };
    }
  }
}

/** Gives each ship in turn the first of its spots that is free. One that fits nowhere is left out (RU-6). */
export function fill(
  table: Table,
  ships: Ship[],
  regions: Rect[],
  spotsOf: (ship: Ship) => Iterable<Pose>,
  placed: Placement[] = [],
): Placement[] {
  const taken: Square[] = [...obstacles(table), ...placed.map(({ ship, pose }) => baseOf(piece(table, ship), pose))];
  return ships.flatMap((ship) => {
    for (const pose of spotsOf(ship)) {
      const base = baseOf(ship, pose);
      if (!regions.some((region) => isInside(base, region)) || taken.some((other) => overlaps(base, other))) continue;
      if (isOnAsteroid(table, base)) continue;
      taken.push(base);
      return [{ ship: ship.id, pose }];
    }
    return [];
  });
}

/** Ships that move first go in front. */
export function arrange(table: Table, ships: Ship[], station: Station, { front }: Formation): Placement[] {
  const regions = regionsOf(table.map, station);
  const inOrder = ships.toSorted((a, b) => skillOf(table, a) - skillOf(table, b));
  return fill(table, inOrder, regions, (ship) => spotsFor(table, ship, front, regions));
}

/** RU-5: what is wrong with each placement that is not allowed. */
export function placementProblems(
  table: Table,
  placements: Placement[],
  regions: Rect[],
  where: string,
): Record<ShipId, Reason> {
  const placed = placements.map(({ ship, pose }): Obstacle => ({
    ...baseOf(piece(table, ship), tidyPose(pose)),
    id: ship,
  }));
  const everything = [...obstacles(table), ...placed];
  const problems: Record<ShipId, Reason> = {};
  const rule = placingRule(table);
  for (const base of placed) {
    const name = nameOf(table, base.id);
    const blocker = everything.find((other) => other !== base && overlaps(base, other));
    if (!regions.some((region) => isInRegion(table, base, region)))
      problems[base.id] = { reason: `${name} must be wholly on the table, ${where}.`, rule };
    else if (blocker) problems[base.id] = { reason: `${name} overlaps ${nameOf(table, blocker.id)}.`, rule };
    else if (isOnAsteroid(table, base)) problems[base.id] = { reason: `${name} is on an asteroid.`, rule };
  }
  return problems;
}
