// The room that things take in the world, for the camera to keep in sight.
import { toRadians, type Point, type Pose, type Rect } from '@shared/geometry/plane';
import type { Aids } from '@shared/x-wing/aids';
import { ASTEROID_REACH } from '@shared/x-wing/asteroids';
import { BASE_SIZE, PORT, type ShipId, type Slot } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { poseOf, sunkenPose } from '../places';

/** Half of a base, at about its widest when turned. */
const REACH = 0.65;

export const around = ({ x, y }: Point, reach = 0): Rect => ({
  minX: x - reach,
  maxX: x + reach,
  minY: y - reach,
  maxY: y + reach,
});

export const ahead = ({ x, y, heading }: Pose, reach: number): Rect =>
  around({ x: x + reach * Math.cos(toRadians(heading)), y: y + reach * Math.sin(toRadians(heading)) });

/** Finds the room that things take. Whatever is not on the table takes none. */
export function placesOn({ view, aids }: { view: View; aids: Aids }) {
  const find = (id?: ShipId | null) => [...view.ships, ...view.turrets].find((ship) => ship.id === id);
  const at = (id: ShipId | null | undefined, point: Point | null | undefined, more = 0): Rect[] =>
    point ? [around(point, BASE_SIZE[find(id)?.base ?? 'small'] * REACH + more)] : [];
  const pointOf = (id?: ShipId | null) => {
    const ship = find(id);
    return id === PORT ? view.map.port : ship && poseOf(view.map, ship);
  };
  return {
    find,
    at,
    pointOf,
    ship: (id?: ShipId | null, more = 0) => at(id, pointOf(id), more),
    slot(id: ShipId | undefined, slot: Slot | null | undefined) {
      const ship = find(id);
      return at(id, ship && slot && sunkenPose(view.map, ship, slot));
    },
    asteroid(place: number, more = 0) {
      const pose = view.asteroids[place]?.pose;
      return pose ? [around(pose, ASTEROID_REACH + more)] : [];
    },
    landing: (id?: ShipId) => (id && find(id)?.slot ? at(id, aids.ships[id]?.landing?.pose) : []),
  };
}
export type Places = ReturnType<typeof placesOn>;
