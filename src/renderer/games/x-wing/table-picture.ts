// A table from far off, for thumbnails and previews.
import { clamp, toRadians, type Pose } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import type { Asteroid, BaseSize, TableMap } from '@shared/x-wing/table';
import type { Art } from '../../table/art';
import type { Size } from '../../table/camera';
import { modelOf } from '../../table/models';
import { PLATFORM } from '../../table/models/tower';
import { COLOURS } from '../../table/palette';
import { copier } from '../../ui/film';
import { mapArt, onMapArt } from './maps/map-art';
import { spaceArt } from './scene/ground/sky';
import { asteroidArt } from './scene/pieces/asteroid-art';

interface PicturedTable {
  map: TableMap;
  asteroids: Pick<Asteroid, 'shape' | 'pose'>[];
  ships: { chassis: string; base: BaseSize; side: Side; pose: Pose }[];
}

/** As shares of the picture's height. Ships are drawn larger than life, or they would be specks. */
const SHIP_SIZE = { small: 1 / 6, large: 1 / 4.1 };
/** Kept round the pieces, in millimetres. */
const MARGIN = 80;
/** Pictures share their mats, their sky and their models. */
const copy = copier();

/** `closest` is how many times as close as the whole table it may come to its pieces. */
export function tablePicture(table: PicturedTable, size: Size, closest = 1): Art {
  const { map } = table;
  const placeOf = (pose: Pose) => ({ ...onMapArt(map, pose), rotation: -toRadians(pose.heading) });
  const ships = table.ships.map((ship) => ({ ship, ...placeOf(ship.pose) }));
  const spanOf = (axis: 'x' | 'y') => {
    const all = ships.length > 0 ? ships.map((at) => at[axis]) : [0];
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return { middle: (least + most) / 2, length: ships.length > 0 ? most - least + MARGIN * 2 : Infinity };
  };
  const [across, down] = [spanOf('x'), spanOf('y')];
  const whole = Math.min(size.width / map.width, size.height / map.height);
  const scale = clamp(Math.min(size.width / across.length, size.height / down.length), whole, whole * closest);
  const shift = (middle: number, extent: keyof Size) => {
    const spare = Math.max(0, map[extent] * scale - size[extent]) / 2;
    return clamp(-middle * scale, -spare, spare);
  };
  return {
    key: `table-picture|${size.width}|${size.height}|${closest}|${JSON.stringify(table)}`,
    ...size,
    isOpaque: true,
    paint(painter) {
      const density = painter.context.getTransform().a;
      if (!map.trench) copy(painter, spaceArt(size), {}, Math.ceil(density));
      painter.at({ x: shift(across.middle, 'width'), y: shift(down.middle, 'height'), scale }, () => {
        if (map.trench) copy(painter, mapArt(map), {}, whole * Math.max(closest, Math.ceil(density)));
        else {
          painter.box(-map.width / 2, -map.height / 2, map.width, map.height, 0, '#9cc4ff0c', '#9cc4ff60', 1 / scale);
          for (const turret of map.turrets)
            for (const art of [PLATFORM, modelOf('turbolaser')]) copy(painter, art, onMapArt(map, turret));
        }
        for (const { shape, pose } of table.asteroids)
          painter.at(placeOf(pose), () => asteroidArt(shape).paint(painter));
        const lengthOf = (base: BaseSize) => (SHIP_SIZE[base] * size.height) / scale;
        for (const { ship, x, y } of ships) painter.glow(x, y, lengthOf(ship.base) * 0.8, COLOURS[ship.side], 0.7);
        for (const { ship, ...place } of ships) {
          const model = modelOf(ship.chassis);
          copy(painter, model, { ...place, scale: lengthOf(ship.base) / model.width }, 96 / model.width);
        }
      });
    },
  };
}
