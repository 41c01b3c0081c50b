import type { Point } from '@shared/geometry/plane';
import type { Camera } from '../../../table/camera';
import { findShip, useUi, type TrenchUpdate, type UiState } from '../state';
import { actorOf } from '../subject';
import { ShipCard } from './ShipCard';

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
  // A ship in the trench is shown with its landing. One that is off the table leaves the choice to the ship being asked.
  const spot: Point | null | undefined =
    ship.pose ?? aids.ships[ship.id]?.landing?.pose ?? findShip(view, actorOf(update, useUi.getState()))?.pose;
  const { x, width } = camera.viewport;
  const edge = spot && camera.toScreen(spot).x > x + width / 2 ? 'left' : 'right';
  return (
    <div className={`card-dock ${edge} ${isOpen ? 'pinned' : ''}`}>
      <ShipCard update={update} ship={ship} />
    </div>
  );
}
