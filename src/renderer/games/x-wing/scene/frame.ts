import { toRadians, type Point, type Pose } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import type { TurningPoint } from '@shared/review';
import type { XWingEvent } from '@shared/x-wing/events';
import { BASE_SIZE, PORT, isTurret, type Ship, type ShipId, type Slot } from '@shared/x-wing/table';
import { easeInOut, within } from '../../../client/tween';
import { boxAround, type Box } from '../../../table/boxes';
import type { Camera, Size } from '../../../table/camera';
import type { Layer } from '../../../table/layer';
import { findShip, type TrenchUpdate, type UiState } from '../state';
import type { BoardLayout } from './board-layout';
import { lieOf, type Lie } from './ground/borders';
import { sunkenPose } from './places';

/** From the bottom up: the world, and then the trench's board and the minimap, which float over it. */
export const LAYERS = [
  'ground',
  'markings',
  'sunken',
  'rocks',
  'guides',
  'bombs',
  'ghosts',
  'ships',
  'labels',
  'outlines',
  'effects',
  'dice',
  'panels',
  'board',
  'boardLabels',
  'boardEffects',
  'overlay',
] as const;

/** A ship in the trench is lower than the surface, so it looks smaller. */
const SUNKEN_SIZE = 0.68;
const TRENCH_TURRET_SIZE = 0.55;

/** A note in a box, tied by a line to the point that it is about. */
interface Callout {
  lines: string[];
  about: Point;
  colour: number;
}

/** All that one frame is drawn from. */
export interface Frame {
  layers: Record<(typeof LAYERS)[number], Layer>;
  size: Size;
  /** The part of the canvas that no panel covers. */
  clear: Box;
  /** By which all labels are sized: 1 up to 1600 x 900, and more in a larger window. */
  textScale: number;
  /** Its viewport is the world that is clear of the panels and the board. */
  camera: Camera;
  board: BoardLayout;
  update: TrenchUpdate;
  ui: UiState;
  /** The ship that the table is about, and those whose dial is being set. */
  subject: ShipId | null | undefined;
  planned: ShipId[];
  event: XWingEvent | null;
  progress: number;
  /** The one that a reviewed replay rests at. */
  turningPoint: TurningPoint | undefined;
  /** Filled as the frame is drawn: the room that tags and callouts must keep off, and the callouts to come. */
  taken: Box[];
  callouts: Callout[];
  /** Filled too: more points of the world that the camera should show. None may depend on the camera or on progress. */
  wanted: Point[];
  /** The slots of the board that hold a ghost, and the markers of ships that are out of sight. */
  ghosted: { side: Side; slot: Slot }[];
  markers: (Point & { id: ShipId; reach: number })[];
  /** Set by whatever needs another frame. */
  isMoving: boolean;
}

/** The table turns the shorter way round as an edge is taken. */
export function lieIn({ camera, update, event, progress }: Frame): Lie {
  const degrees = event?.type !== 'edgeTaken' ? 0 : event.degrees > 180 ? event.degrees - 360 : event.degrees;
  return lieOf(camera, update.view.map, degrees * easeInOut(within(progress, 0.1, 0.9)));
}

export type Geometry = Pick<Frame, 'camera' | 'board' | 'update' | 'ui'>;

/** Where a ship's base is on the screen, in pixels and radians. */
export interface Spot extends Point {
  rotation: number;
  size: number;
}

export function surfaceSpot({ camera }: Geometry, ship: Ship, pose: Pose): Spot {
  return { ...camera.toScreen(pose), rotation: -toRadians(pose.heading), size: BASE_SIZE[ship.base] * camera.scale };
}

/** A ship's place on the trench's board. */
export function slotSpot({ board }: Geometry, ship: Ship, slot: Slot): Spot {
  if (isTurret(ship)) return { ...board.turretAt(slot.zone), rotation: 0, size: board.turretSize };
  const { x, y, width, height } = board.slotBox(ship.side, slot);
  // At the left, with room after it for a name.
  const size = Math.min(height - 4, width * 0.45);
  return { x: x + 3 + size / 2, y: y + height / 2, rotation: 0, size };
}

/** A ship's place in the world while it is in the trench. A zone's turret stands on the far wall. */
export function sunkenSpot(geometry: Geometry, ship: Ship, slot: Slot): Spot {
  const spot = surfaceSpot(geometry, ship, sunkenPose(geometry.update.view.map, ship, slot));
  return { ...spot, size: spot.size * (isTurret(ship) ? TRENCH_TURRET_SIZE : SUNKEN_SIZE) };
}

/** Where a ship is in the world: on the surface, held there while it is deployed, or sunk in the trench. */
export function spotOf(geometry: Geometry, ship: Ship): Spot | null {
  const pose = ship.pose ?? geometry.ui.placements.find((placement) => placement.ship === ship.id)?.pose;
  return pose ? surfaceSpot(geometry, ship, pose) : ship.slot && sunkenSpot(geometry, ship, ship.slot);
}

/** In the world. */
export function pointOf(geometry: Geometry, id: ShipId): Point | null {
  const { port } = geometry.update.view.map;
  if (id === PORT) return port ? geometry.camera.toScreen(port) : null;
  const ship = findShip(geometry.update.view, id);
  return ship ? spotOf(geometry, ship) : null;
}

export function cornersOfSpot({ x, y, rotation, size }: Spot, margin = 0): Point[] {
  const reach = (size / 2 + margin) * Math.SQRT2;
  return [1, 3, 5, 7].map((eighth) => {
    const angle = rotation + (eighth * Math.PI) / 4;
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

export const boundsOf = (spot: Spot): Box =>
  boxAround(spot, spot.size * (Math.abs(Math.cos(spot.rotation)) + Math.abs(Math.sin(spot.rotation))));

/** The grip ahead of a ship being deployed, by which it is turned. */
export function handleOf({ x, y, rotation, size }: Spot): Point {
  // Far enough to clear a ship in the next rank.
  const reach = size * 2.3 + 6;
  return { x: x + reach * Math.cos(rotation), y: y + reach * Math.sin(rotation) };
}
