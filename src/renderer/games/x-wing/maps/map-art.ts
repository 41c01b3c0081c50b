import type { Point } from '@shared/geometry/plane';
import type { TableMap } from '@shared/x-wing/table';
import { portOf, trenchOf } from '@shared/x-wing/trench';
import type { Art } from '../../../table/art';
import { modelOf } from '../../../table/models';
import { copier } from '../../../ui/film';
import { plateArt } from '../scene/ground/plating';
import { PORT_ART, trenchArt } from '../scene/ground/trench-art';

const PLATE = { width: 225, height: 150 };
const KINDS = 7;

/** A point of the map in its art, which has y downward and its origin in the middle. */
export const onMapArt = ({ width, height }: TableMap, { x, y }: Point): Point => ({
  x: x - width / 2,
  y: height / 2 - y,
});

/** The whole mat from far off, in millimetres. */
export const mapArt = (map: TableMap): Art => ({
  key: `map|${JSON.stringify(map)}`,
  width: map.width,
  height: map.height,
  isOpaque: true,
  paint(painter) {
    const { width, height, turrets } = map;
    const trench = trenchOf(map);
    const port = portOf(map);
    const copy = copier();
    // A huge mat has larger plates, and no more of them.
    const scale = Math.max(1, width / 2400, height / 1200);
    const density = painter.context.getTransform().a * scale;
    for (let row = 0; row * PLATE.height * scale < height; row++)
      for (let column = 0; column * PLATE.width * scale < width; column++) {
        const at = { x: (column + 0.5) * PLATE.width * scale, y: (row + 0.5) * PLATE.height * scale };
        copy(painter, plateArt(PLATE, (column + row * 3) % KINDS, false), { ...onMapArt(map, at), scale }, density);
      }
    const size = { width: trench.zones * trench.zoneLength, height: trench.maxY - trench.minY };
    const middle = onMapArt(map, { x: trench.startX + size.width / 2, y: trench.minY + size.height / 2 });
    painter.at(middle, () => trenchArt(size, 0, [], [-1, 1]).paint(painter));
    for (const turret of turrets) copy(painter, modelOf('turbolaser'), onMapArt(map, turret), density * 2);
    painter.at(onMapArt(map, port), () => PORT_ART.paint(painter));
  },
});
