// The Death Star or deep space, which fills the window whatever the camera shows.
import type { Rect } from '@shared/geometry/plane';
import type { TableMap } from '@shared/x-wing/table';
import { portOf, trenchOf, zoneStart } from '@shared/x-wing/trench';
import type { Art } from '../../../table/art';
import { boxAround } from '../../../table/boxes';
import type { Frame } from './frame';
import { plateArt } from './ground/plating';
import { SKY_TILE, SKY_WIDTH, skyTileArt } from './ground/sky';
import { tilesOver, type Tile } from './ground/tiling';
import { PORT_ART, trenchArt } from './ground/trench-art';

/** How far the sky slides for each millimetre that the camera moves, in its own units. */
const PARALLAX = 0.08;
/** The sky's least scale, which a phone has. */
const SMALL_SKY = 0.5;
const PORT_SCALE = 0.9;
/** Keeps the plates of each sort from being the same ones. */
const FIRST_KIND = { mat: 0, beside: 20, beyond: 30 };

function artOf(map: TableMap, { minX, maxX, minY, maxY, sort, kind }: Tile): Art {
  const trench = trenchOf(map);
  // Rounded, so that the noise of division does not tell equal tiles apart.
  const size = { width: Math.round((maxX - minX) * 100) / 100, height: Math.round((maxY - minY) * 100) / 100 };
  if (sort !== 'trench') return plateArt(size, FIRST_KIND[sort] + kind, sort === 'beyond');
  const { left, middle, right } = trench.laneY;
  const rails = [left, right].map((lane) => (minY + maxY - lane - middle) / 2);
  const ends = ([-1, 1] as const).filter((side) =>
    side < 0 ? minX < trench.startX + 1 : maxX > zoneStart(trench, trench.zones + 1) - 1,
  );
  return trenchArt(size, kind, rails, ends);
}

function drawStation({ camera, layers, size }: Frame, map: TableMap): void {
  const { scale } = camera;
  const [from, to] = [camera.toWorld({ x: 0, y: size.height }), camera.toWorld({ x: size.width, y: 0 })];
  const seen: Rect = { minX: from.x, maxX: to.x, minY: from.y, maxY: to.y };
  const tiles = tilesOver(map, seen);
  // The trench goes last, so that no plate's groove nicks its rim.
  for (const tile of tiles.sort((a, b) => Number(a.sort === 'trench') - Number(b.sort === 'trench'))) {
    const middle = camera.toScreen({ x: (tile.minX + tile.maxX) / 2, y: (tile.minY + tile.maxY) / 2 });
    layers.ground.put(artOf(map, tile), { ...middle, scale });
  }
  const port = camera.toScreen(portOf(map));
  layers.ground.put(PORT_ART, { ...port, scale: scale * PORT_SCALE, name: 'port' });
}

function drawSky({ camera: { aim, world }, layers, size }: Frame): void {
  // In tenths, so that resizing the window does not repaint it in every frame.
  const scale = Math.max(SMALL_SKY, Math.ceil((size.width / SKY_WIDTH) * 10 - 0.01) / 10);
  const side = SKY_TILE * scale;
  const slid = (length: number) => Math.round(length * PARALLAX * scale);
  const [left, top] = [slid(aim.x - world.width / 2), slid(world.height / 2 - aim.y)];
  for (let row = Math.floor(top / side); row * side < top + size.height; row++)
    for (let column = Math.floor(left / side); column * side < left + size.width; column++)
      layers.ground.put(skyTileArt(column, row), {
        x: (column + 0.5) * side - left,
        y: (row + 0.5) * side - top,
        scale,
      });
}

export function drawGround(frame: Frame): void {
  const { camera, update, taken } = frame;
  const { map } = update.view;
  if (map.trench) drawStation(frame, map);
  else drawSky(frame);
  if (map.port) taken.push(boxAround(camera.toScreen(map.port), 40 * camera.scale * PORT_SCALE));
}
