// The places at which an effect is drawn. What is in the trench has two: in the world, and on the board.
import type { Point } from '@shared/geometry/plane';
import { BASE_SIZE, PORT, type ShipId } from '@shared/x-wing/table';
import { portOf } from '@shared/x-wing/trench';
import { isMotionReduced } from '../../../../client/motion';
import { useApp } from '../../../../client/store';
import type { Layer } from '../../../../table/layer';
import type { Corner } from '../../../../table/painter';
import { findShip } from '../../state';
import { slotSpot, spotOf, type Frame, type Spot } from '../frame';

export interface Site extends Spot {
  layer: Layer;
}

/** The width of the port on the board, in pixels. */
const BOARD_PORT = 30;

/** The world's comes first. */
export function sitesOf(frame: Frame, id: ShipId): Site[] {
  const { camera, layers, update } = frame;
  if (id === PORT)
    return [
      { ...camera.toScreen(portOf(update.view.map)), rotation: 0, size: 50 * camera.scale, layer: layers.effects },
      { ...frame.board.port, rotation: 0, size: BOARD_PORT * frame.textScale, layer: layers.boardEffects },
    ];
  const ship = findShip(update.view, id);
  const spot = ship && spotOf(frame, ship);
  if (!ship || !spot) return [];
  const onBoard = ship.slot ? [{ ...slotSpot(frame, ship, ship.slot), layer: layers.boardEffects }] : [];
  return [{ ...spot, layer: layers.effects }, ...onBoard];
}

/** Wherever both are shown. */
export function sitePairs(frame: Frame, from: ShipId, to: ShipId): [Site, Site][] {
  const ends = sitesOf(frame, to);
  return sitesOf(frame, from).flatMap((start, place): [Site, Site][] => (ends[place] ? [[start, ends[place]]] : []));
}

/** The scale of an effect that is drawn to suit a small ship. */
export const unitOf = ({ size }: Spot): number => size / BASE_SIZE.small;

export const toward = ({ x, y }: Point, angle: number, reach: number): Point => ({
  x: x + Math.cos(angle) * reach,
  y: y + Math.sin(angle) * reach,
});

export const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Where a point of a model is, such as a gun, when the ship's base is `base` millimetres wide. */
export const onModel = (spot: Spot, base: number, [x, y]: Corner): Point =>
  toward(spot, spot.rotation + Math.atan2(y, x), (Math.hypot(x, y) * spot.size) / base);

/** How far the event has played. With reduced motion, an effect is frozen at `still`. */
export const momentOf = (frame: Frame, still: number): number => (isMotionReduced() ? still : frame.progress);

/** For effects that repeat once for each hit. They are frozen at fast pace too, where they would flicker. */
export const momentOfHit = (frame: Frame): number =>
  useApp.getState().settings.pace === 'fast' ? 0.3 : momentOf(frame, 0.3);
