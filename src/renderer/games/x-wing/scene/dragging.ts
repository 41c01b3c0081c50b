// Putting a ship or an asteroid in place with the pointer.
import { clamp, distance, toDegrees, type Point, type Pose } from '@shared/geometry/plane';
import type { ShipId } from '@shared/x-wing/table';
import { pointerReach, type Drag } from '../../../table/gestures';
import { adjustAsteroid, adjustPlacement } from '../drafts';
import { decisionOf, findShip } from '../state';
import { asteroidGrip } from './asteroids';
import { handleOf, spotOf, type Geometry, type Spot } from './frame';
import { asteroidArt } from './pieces/asteroid-art';

const TURN_STEP = 15;
/** How far the wheel turns for one step, in pixels. A mouse's wheel gives about this much at each notch. */
const NOTCH = 100;

type Adjust = (change: (pose: Pose) => Partial<Pose>) => void;

const onTable = ({ camera: { world } }: Geometry, x: number, y: number): Point => ({
  x: Math.round(clamp(x, 0, world.width)),
  y: Math.round(clamp(y, 0, world.height)),
});

const isOnHandle = (spot: Spot, at: Point) => distance(at, handleOf(spot)) < pointerReach();

const turning =
  (spot: Spot, adjust: Adjust): Drag =>
  (to, _step, snapping) => {
    const heading = -toDegrees(Math.atan2(to.y - spot.y, to.x - spot.x));
    adjust(() => ({ heading: snapping ? Math.round(heading / TURN_STEP) * TURN_STEP : heading }));
  };

function moving(geometry: Geometry, from: Point, { x, y }: Point, adjust: Adjust): Drag {
  const grabbed = geometry.camera.toWorld(from);
  return (to) => {
    const now = geometry.camera.toWorld(to);
    adjust(() => onTable(geometry, x + now.x - grabbed.x, y + now.y - grabbed.y));
  };
}

/** The asteroid that this person is placing, unless the ruler is out. */
function heldAsteroid(geometry: Geometry, at: Point) {
  const { ui, update, camera } = geometry;
  const [decision, asteroid] = [decisionOf(update), ui.option?.asteroid];
  if (!decision || !asteroid || ui.ruler) return null;
  const grip = asteroidGrip(geometry, asteroid);
  const adjust: Adjust = (change) => adjustAsteroid(decision, change);
  const isOnIt = distance(at, grip) < (asteroidArt(asteroid.shape).width / 2) * camera.scale + pointerReach() / 2;
  return { pose: asteroid.pose, grip, adjust, isOnIt, isOnHandle: isOnHandle(grip, at) };
}

/** `piece` is the ship under the pointer. Null if nothing that is being placed is there. */
export function dragPiece(geometry: Geometry, from: Point, piece: ShipId | null): Drag | null {
  const { ui, update } = geometry;
  const rock = heldAsteroid(geometry, from);
  if (rock?.isOnHandle) return turning(rock.grip, rock.adjust);
  if (rock?.isOnIt) return moving(geometry, from, rock.pose, rock.adjust);

  const decision = decisionOf(update);
  if (!decision || ui.ruler) return null;
  const held = findShip(update.view, ui.held);
  const spot = held && spotOf(geometry, held);
  if (spot && isOnHandle(spot, from)) return turning(spot, (change) => adjustPlacement(decision, held.id, change));
  const placement = ui.placements.find(({ ship }) => ship === piece);
  if (!placement) return null;
  return moving(geometry, from, placement.pose, (change) => adjustPlacement(decision, placement.ship, change));
}

/** A click or a tap elsewhere brings the asteroid there. Says whether one is being placed. */
export function moveAsteroidTo(geometry: Geometry, at: Point): boolean {
  const [rock, { x, y }] = [heldAsteroid(geometry, at), geometry.camera.toWorld(at)];
  if (rock && !rock.isOnIt && !rock.isOnHandle) rock.adjust(() => onTable(geometry, x, y));
  return rock !== null;
}

/** Over the asteroid the wheel turns it. Says whether it did. */
export function wheelAsteroid(geometry: Geometry, at: Point, down: number): boolean {
  const rock = heldAsteroid(geometry, at);
  if (rock?.isOnIt) rock.adjust(({ heading }) => ({ heading: heading - clamp(down / NOTCH, -1, 1) * TURN_STEP }));
  return rock?.isOnIt ?? false;
}
