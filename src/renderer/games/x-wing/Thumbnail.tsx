import type { View } from '@shared/x-wing/view';
import { useMemo } from 'react';
import type { Art } from '../../table/art';
import { Painting } from '../../ui/Painting';
import { poseOf } from './scene/places';
import { tablePicture } from './table-picture';

const SIZE = { width: 320, height: 180 };

/** The part of the mat that has the ships on it. */
function artOf({ map, asteroids, ships }: View): Art {
  const placed = ships.flatMap((ship) => {
    const [pose, { chassis, base, side }] = [poseOf(map, ship), ship];
    return pose && ship.area !== 'destroyed' ? { chassis, base, side, pose } : [];
  });
  return { ...tablePicture({ map, asteroids, ships: placed }, SIZE, 2), key: 'trench-thumbnail' };
}

export function Thumbnail({ view }: { view: View }) {
  return <Painting art={useMemo(() => artOf(view), [view])} className="thumbnail" />;
}
