import { clamp } from '@shared/geometry/plane';
import { slotPose } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { useMemo } from 'react';
import type { Art } from '../../table/art';
import { modelOf } from '../../table/models';
import { COLOURS } from '../../table/palette';
import { copier } from '../../ui/film';
import { Painting } from '../../ui/Painting';
import { mapArt, onMapArt } from './maps/map-art';

const SIZE = { width: 320, height: 180 };
/** In the thumbnail's units. Ships are drawn larger than life, or they would be specks. */
const SHIP_SIZE = { small: 30, large: 44 };
/** How many times as close as the whole mat the view may come. */
const CLOSEST = 2;
/** Thumbnails share their mats and their models. */
const copy = copier();

/** The part of the mat that has the ships on it. */
function artOf({ map, ships }: View): Art {
  const placed = ships.flatMap((ship) => {
    const pose = ship.pose ?? (ship.slot && slotPose(map, ship.side, ship.slot));
    if (!pose || ship.area === 'destroyed') return [];
    return [{ ship, ...onMapArt(map, pose), rotation: (-pose.heading * Math.PI) / 180 }];
  });
  const spanOf = (axis: 'x' | 'y') => {
    const all = placed.length > 0 ? placed.map((at) => at[axis]) : [0];
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return { middle: (least + most) / 2, length: most - least + 160 };
  };
  const [across, down] = [spanOf('x'), spanOf('y')];
  const whole = Math.min(SIZE.width / map.width, SIZE.height / map.height);
  const scale = clamp(Math.min(SIZE.width / across.length, SIZE.height / down.length), whole, whole * CLOSEST);
  const shift = (middle: number, extent: 'width' | 'height') => {
    const spare = Math.max(0, map[extent] * scale - SIZE[extent]) / 2;
    return clamp(-middle * scale, -spare, spare);
  };
  return {
    key: 'trench-thumbnail',
    ...SIZE,
    isOpaque: true,
    paint: (painter) =>
      painter.at({ x: shift(across.middle, 'width'), y: shift(down.middle, 'height'), scale }, () => {
        copy(painter, mapArt(map), {}, whole * CLOSEST);
        for (const { ship, x, y } of placed)
          painter.glow(x, y, (SHIP_SIZE[ship.base] * 0.8) / scale, COLOURS[ship.side], 0.7);
        for (const { ship, ...place } of placed) {
          const model = modelOf(ship.chassis);
          copy(painter, model, { ...place, scale: SHIP_SIZE[ship.base] / model.width / scale }, 48 / model.width);
        }
      }),
  };
}

export function Thumbnail({ view }: { view: View }) {
  return <Painting art={useMemo(() => artOf(view), [view])} className="thumbnail" />;
}
