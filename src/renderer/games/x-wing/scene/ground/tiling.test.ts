import { describe, expect, test } from 'vitest';
import { DEFAULT_MAP as usual } from '../../../../../main/games/x-wing/scenarios/trench-run/maps';
import { tilesOver } from './tiling';

const withTrench = (width, height, trench) => ({ ...usual, width, height, trench: { ...usual.trench, ...trench } });
const MAPS = {
  usual,
  'in inches': withTrench(1524, 914.4, { startX: 330.2, zones: 5, zoneLength: 203.2, minY: 381, maxY: 533.4 }),
  'with the trench in a corner': withTrench(600, 600, { startX: 0, zones: 6, zoneLength: 100, minY: 0, maxY: 120 }),
  largest: withTrench(4000, 4000, { startX: 500, zones: 2, zoneLength: 1500, minY: 1000, maxY: 1900 }),
};
const areaOf = (rects) => rects.reduce((sum, { minX, maxX, minY, maxY }) => sum + (maxX - minX) * (maxY - minY), 0);

describe.each(Object.entries(MAPS))('on the map %s', (_name, map) => {
  const seen = { minX: -map.width * 0.3, maxX: map.width * 1.4, minY: -map.height * 0.3, maxY: map.height * 1.3 };
  const tiles = tilesOver(map, seen);

  test('exactly one tile lies under every point of the window', () => {
    for (let x = seen.minX + 0.123; x < seen.maxX; x += map.width / 37)
      for (let y = seen.minY + 0.123; y < seen.maxY; y += map.height / 41)
        expect(tiles.filter((tile) => tile.minX < x && x < tile.maxX && tile.minY < y && y < tile.maxY)).toHaveLength(
          1,
        );
  });

  test('the lit tiles are the mat, and the sunken ones the trench', () => {
    const { zones, zoneLength, minY, maxY } = map.trench;
    expect(areaOf(tiles.filter(({ sort }) => sort !== 'beyond'))).toBeCloseTo(map.width * map.height);
    expect(areaOf(tiles.filter(({ sort }) => sort === 'trench'))).toBeCloseTo(zones * zoneLength * (maxY - minY));
  });

  test('the whole table takes few copies', () => expect(tiles.length).toBeLessThan(260));
});
