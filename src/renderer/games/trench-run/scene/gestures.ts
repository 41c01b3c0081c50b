// What pointing, clicking and dragging on the table mean.
import { clamp, distance, toDegrees, type Point } from '@shared/geometry/plane';
import type { RulerEnd } from '@shared/trench-run/aids';
import { BOMB_SIZE, PORT, isTurret, type Bomb, type ShipId } from '@shared/trench-run/table';
import { boxHolds } from '../../../table/boxes';
import type { Drag, SceneGestures } from '../../../table/gestures';
import { adjustPlacement, confirm, pickShip, selectOption } from '../drafts';
import { decisionOf, findShip, useUi } from '../state';
import { handleOf, slotSpot, spotOf, type Geometry } from './frame';

const MIN_REACH = 13;
const TURN_STEP = 15;

function pieceAt(geometry: Geometry, at: Point): ShipId | null {
  const { board, update } = geometry;
  const isOnBoard = at.y >= board.top;
  if (isOnBoard && distance(at, board.port) < MIN_REACH) return PORT;
  const hits = [...update.view.ships, ...update.view.turrets].flatMap((ship) => {
    const spot = isOnBoard ? ship.slot && slotSpot(geometry, ship, ship.slot) : spotOf(geometry, ship);
    if (!spot) return [];
    const isInSlot = isOnBoard && ship.slot && !isTurret(ship) && boxHolds(board.slotBox(ship.side, ship.slot), at);
    const away = distance(at, spot);
    return isInSlot || away <= Math.max(MIN_REACH, spot.size * 0.65) ? [{ id: ship.id, away }] : [];
  });
  return hits.sort((a, b) => a.away - b.away)[0]?.id ?? null;
}

function bombAt({ board, camera, update }: Geometry, at: Point): ShipId | null {
  const isUnder = ({ card, pose }: Bomb) =>
    distance(at, camera.toScreen(pose)) <= Math.max(MIN_REACH, (BOMB_SIZE[card] / 2) * camera.scale);
  return (at.y < board.top && update.view.bombs?.find(isUnder)?.owner) || null;
}

/** The option for the trench slot under the pointer, if that slot is on offer. */
function optionAt({ board, update }: Geometry, at: Point) {
  const decision = decisionOf(update);
  const side = findShip(update.view, decision?.ship)?.side;
  return side && decision?.options.find(({ slot }) => slot && boxHolds(board.slotBox(side, slot), at));
}

const rulerEndAt = (geometry: Geometry, at: Point): RulerEnd => pieceAt(geometry, at) ?? geometry.camera.toWorld(at);

function dragPlacement(geometry: Geometry, from: Point): Drag | null {
  const { camera, ui, update } = geometry;
  const decision = decisionOf(update);
  const held = findShip(update.view, ui.held);
  const heldSpot = held && spotOf(geometry, held);
  if (!decision || ui.ruler) return null;
  if (held && heldSpot && distance(from, handleOf(heldSpot)) < MIN_REACH) {
    return (to, _step, snapping) => {
      const heading = -toDegrees(Math.atan2(to.y - heldSpot.y, to.x - heldSpot.x));
      adjustPlacement(decision, held.id, () => ({
        heading: snapping ? Math.round(heading / TURN_STEP) * TURN_STEP : heading,
      }));
    };
  }
  const placement = ui.placements.find(({ ship }) => ship === pieceAt(geometry, from));
  if (!placement) return null;
  const grabbed = camera.toWorld(from);
  return (to) => {
    const now = camera.toWorld(to);
    adjustPlacement(decision, placement.ship, () => ({
      x: Math.round(clamp(placement.pose.x + now.x - grabbed.x, 0, camera.world.width)),
      y: Math.round(clamp(placement.pose.y + now.y - grabbed.y, 0, camera.world.height)),
    }));
  };
}

/** `current` gives the table as it was last drawn, which is what the person is pointing at. */
export function tableGestures(current: () => Geometry | null): SceneGestures {
  return {
    hover(at) {
      const geometry = current();
      if (!geometry) return;
      const { ruler, hovered, hoveredBomb } = useUi.getState();
      const piece = at && pieceAt(geometry, at);
      const bomb = at && !piece ? bombAt(geometry, at) : null;
      if (piece !== hovered || bomb !== hoveredBomb) useUi.setState({ hovered: piece, hoveredBomb: bomb });
      if (at && ruler?.from && !ruler.pinned) useUi.setState({ ruler: { ...ruler, to: rulerEndAt(geometry, at) } });
    },
    click(at, adding) {
      const geometry = current();
      if (!geometry) return;
      const { ruler } = useUi.getState();
      if (ruler) {
        const end = rulerEndAt(geometry, at);
        const isStarting = ruler.from === null || ruler.pinned;
        return useUi.setState({
          ruler: isStarting ? { from: end, to: null, pinned: false } : { ...ruler, to: end, pinned: true },
        });
      }
      const [option, piece] = [optionAt(geometry, at), pieceAt(geometry, at)];
      if (option) selectOption(option);
      else if (piece) pickShip(geometry.update, piece, adding);
      else useUi.setState({ inspected: null, held: null });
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
    grab(from) {
      const geometry = current();
      return geometry && dragPlacement(geometry, from);
    },
  };
}
