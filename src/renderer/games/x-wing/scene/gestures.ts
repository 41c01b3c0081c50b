// What pointing, clicking and dragging on the table mean.
import { clamp, distance, type Point } from '@shared/geometry/plane';
import type { RulerEnd } from '@shared/x-wing/aids';
import { BOMB_SIZE, PORT, isTurret, type Bomb, type ShipId } from '@shared/x-wing/table';
import { zoneStart } from '@shared/x-wing/trench';
import { boxAround, boxHolds } from '../../../table/boxes';
import { pointerReach, type SceneGestures } from '../../../table/gestures';
import { confirm, pickShip, selectOption } from '../drafts';
import { edgeAt } from '../laying-out';
import { mouse, pointAt, usePointing } from '../pointing';
import { decisionOf, findShip, useUi } from '../state';
import { pointOf, slotSpot, spotOf, sunkenSpot, type Frame, type Geometry } from './frame';
import { dragPiece, moveAsteroidTo, wheelAsteroid } from './dragging';
import { minimapOf, minimapToWorld } from './minimap';

type Pointed = Geometry & Pick<Frame, 'markers'>;

const PORT_REACH = 16;

function isOnMinimap(geometry: Geometry, at: Point): boolean {
  const minimap = minimapOf(geometry);
  return minimap !== null && boxHolds(minimap, at);
}

function pieceAt(geometry: Pointed, at: Point): ShipId | null {
  const { board, update, markers } = geometry;
  if (isOnMinimap(geometry, at)) return null;
  const marker = markers.find((place) => distance(at, place) <= place.reach);
  if (marker) return marker.id;
  const isOnBoard = boxHolds(board.box, at);
  const port = isOnBoard ? board.port : pointOf(geometry, PORT);
  if (port && distance(at, port) < Math.max(PORT_REACH, pointerReach())) return PORT;
  const hits = [...update.view.ships, ...update.view.turrets].flatMap((ship) => {
    const spot = isOnBoard ? ship.slot && slotSpot(geometry, ship, ship.slot) : spotOf(geometry, ship);
    if (!spot) return [];
    const isInSlot = isOnBoard && ship.slot && !isTurret(ship) && boxHolds(board.slotBox(ship.side, ship.slot), at);
    const away = distance(at, spot);
    if (!isInSlot && away > Math.max(pointerReach(), spot.size * 0.65)) return [];
    // A ship that flies over one in the trench hides it.
    return [{ id: ship.id, away: isInSlot ? 0 : away + (ship.slot && !isOnBoard ? spot.size : 0) }];
  });
  return hits.sort((a, b) => a.away - b.away)[0]?.id ?? null;
}

function bombAt({ board, camera, update }: Geometry, at: Point): ShipId | null {
  const isUnder = ({ card, pose }: Bomb) =>
    distance(at, camera.toScreen(pose)) <= Math.max(pointerReach(), (BOMB_SIZE[card] / 2) * camera.scale);
  return (!boxHolds(board.box, at) && update.view.bombs?.find(isUnder)?.owner) || null;
}

/** The option for the edge or the trench slot under the pointer, on the board or in the world, if that is on offer. */
function optionAt(geometry: Geometry, at: Point) {
  const { board, update } = geometry;
  const decision = decisionOf(update);
  if (decision?.kind === 'edge')
    return decision.options.find(({ edge }) => edge === edgeAt(update.view.map, geometry.camera.toWorld(at)));
  const ship = findShip(update.view, decision?.ship);
  return decision?.options.find(({ slot }) => {
    if (!ship || !slot) return false;
    const sunken = sunkenSpot(geometry, ship, slot);
    return boxHolds(boxHolds(board.box, at) ? board.slotBox(ship.side, slot) : boxAround(sunken, sunken.size), at);
  });
}

const rulerEndAt = (geometry: Pointed, at: Point): RulerEnd => pieceAt(geometry, at) ?? geometry.camera.toWorld(at);

/** The place on the mat that is meant. The minimap and the trench's board stand for parts of it. */
function placeAt(geometry: Geometry, at: Point): Point {
  const { board, camera, update } = geometry;
  const { width, height, trench } = update.view.map;
  if (isOnMinimap(geometry, at)) return minimapToWorld(geometry, at);
  if (!trench || !boxHolds(board.box, at)) {
    const { x, y } = camera.toWorld(at);
    return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
  }
  const along = clamp((at.x - board.canyon.x) / board.canyon.width, 0, 1);
  const across = clamp((at.y - board.canyon.y) / board.canyon.height, 0, 1);
  return { x: zoneStart(trench, 1 + along * trench.zones), y: trench.maxY - across * (trench.maxY - trench.minY) };
}

const dragPlacement = (geometry: Pointed, from: Point) => dragPiece(geometry, from, pieceAt(geometry, from));

/** `current` gives the table as it was last drawn, which is what the person is pointing at. */
export function tableGestures(current: () => Pointed | null): SceneGestures {
  return {
    hover(at) {
      const geometry = current();
      if (!geometry) return;
      const { ruler, hovered, hoveredBomb } = useUi.getState();
      mouse.at = at && placeAt(geometry, at);
      const piece = at && pieceAt(geometry, at);
      const bomb = at && !piece ? bombAt(geometry, at) : null;
      if (piece !== hovered || bomb !== hoveredBomb) useUi.setState({ hovered: piece, hoveredBomb: bomb });
      if (decisionOf(geometry.update)?.kind === 'edge') {
        const hoveredOption = (at && !ruler && optionAt(geometry, at)) || null;
        if (hoveredOption !== useUi.getState().hoveredOption) useUi.setState({ hoveredOption });
      }
      if (at && ruler?.from && !ruler.pinned) useUi.setState({ ruler: { ...ruler, to: rulerEndAt(geometry, at) } });
    },
    click(at, adding) {
      const geometry = current();
      if (!geometry) return;
      if (usePointing.getState().isAiming && pointAt(geometry.update, placeAt(geometry, at))) return;
      if (isOnMinimap(geometry, at)) return geometry.camera.lookAt(minimapToWorld(geometry, at));
      const { ruler, hoveredBomb } = useUi.getState();
      // A finger cannot hover.
      const bomb = pieceAt(geometry, at) ? null : bombAt(geometry, at);
      if (bomb !== hoveredBomb) useUi.setState({ hoveredBomb: bomb });
      if (ruler) {
        const end = rulerEndAt(geometry, at);
        const isStarting = ruler.from === null || ruler.pinned;
        return useUi.setState({
          ruler: isStarting ? { from: end, to: null, pinned: false } : { ...ruler, to: end, pinned: true },
        });
      }
      if (moveAsteroidTo(geometry, at)) return;
      const [option, piece] = [optionAt(geometry, at), pieceAt(geometry, at)];
      if (option) selectOption(option);
      else if (piece) pickShip(geometry.update, piece, adding);
      else useUi.setState({ inspected: null, held: null });
    },
    longPress(at) {
      const geometry = current();
      // Someone who is about to drag a ship into place often rests on it first.
      return geometry !== null && !dragPlacement(geometry, at) && pointAt(geometry.update, placeAt(geometry, at));
    },
    doubleClick(at) {
      const geometry = current();
      const { option, ruler } = useUi.getState();
      const decision = geometry && decisionOf(geometry.update);
      if (!geometry || !decision || !option || option.warning || ruler) return;
      // Each click on a target picks its next weapon. With two weapons a double click is ambiguous, so it is ignored.
      const about = decision.options.filter(({ target }) => target === pieceAt(geometry, at));
      if (optionAt(geometry, at) === option || (about.length === 1 && about[0] === option)) confirm(decision, option);
    },
    wheel(at, down) {
      const geometry = current();
      return geometry !== null && wheelAsteroid(geometry, at, down);
    },
    grab(from) {
      const geometry = current();
      if (geometry && isOnMinimap(geometry, from)) return (to) => geometry.camera.lookAt(minimapToWorld(geometry, to));
      return geometry && dragPlacement(geometry, from);
    },
  };
}
