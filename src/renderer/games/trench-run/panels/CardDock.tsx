import type { Point } from '@shared/geometry/plane';
import type { Camera } from '../../../table/camera';
import { findShip, useUi, type TrenchUpdate, type UiState } from '../state';
import { actorOf } from '../subject';
import { ShipCard } from './ShipCard';

/** For a ship this near the middle, or out of sight, the card keeps away from the ship being decided for instead. */
const MIDDLE = 0.15;

function shipOnShow({ hovered, inspected, ruler, placements }: UiState): string | null {
  const isBusyWithIt = ruler !== null || placements.some(({ ship }) => ship === hovered);
  return inspected ?? (isBusyWithIt ? null : hovered);
}

/** The card of the ship that is pointed at or clicked open, on the half of the table that the ship is not in. */
export function CardDock({ update, camera }: { update: TrenchUpdate; camera: Camera }) {
  const { view, aids } = update;
  const ship = findShip(view, useUi(shipOnShow));
  const isOpen = useUi(({ inspected }) => inspected !== null);
  if (!ship) return null;
  const { x, width } = camera.viewport;
  /** From -1 at the left edge to 1 at the right. */
  const across = (spot: Point | null | undefined) => (spot ? ((camera.toScreen(spot).x - x) / width) * 2 - 1 : 0);
  // A ship in the trench is shown with its landing.
  const own = across(ship.pose ?? aids.ships[ship.id]?.landing?.pose);
  const asked = across(findShip(view, actorOf(update, useUi.getState()))?.pose);
  const edge = (Math.abs(own) > MIDDLE && Math.abs(own) < 1 ? own : asked || own) > 0 ? 'left' : 'right';
  return (
    <div className={`card-dock ${edge} ${isOpen ? 'pinned' : ''}`}>
      <ShipCard update={update} ship={ship} />
    </div>
  );
}
