import type { Camera } from '../../../table/camera';
import { findShip, useUi, type TrenchUpdate, type UiState } from '../state';
import { actorOf } from '../subject';
import { dockFor } from './docking';
import { ShipCard } from './ShipCard';

function shipOnShow({ hovered, inspected, ruler, placements }: UiState): string | null {
  const isBusyWithIt = ruler !== null || placements.some(({ ship }) => ship === hovered);
  return inspected ?? (isBusyWithIt ? null : hovered);
}

/** The card of the ship that is pointed at or clicked open, where it hides least. */
export function CardDock({ update, camera }: { update: TrenchUpdate; camera: Camera }) {
  const { view, aids } = update;
  const ship = findShip(view, useUi(shipOnShow));
  const isOpen = useUi(({ inspected }) => inspected !== null);
  if (!ship) return null;
  const { x, width } = camera.viewport;
  // A ship in the trench is shown with its landing. One that is off the table has no place.
  const placeOf = (id: string | null) => {
    const spot = findShip(view, id)?.pose ?? aids.ships[id ?? '']?.landing?.pose;
    return spot ? (camera.toScreen(spot).x - x) / width : null;
  };
  const dock = dockFor(placeOf(ship.id), placeOf(actorOf(update, useUi.getState())));
  return (
    <div className={`card-dock ${dock} ${isOpen ? 'pinned' : ''}`}>
      <ShipCard update={update} ship={ship} />
    </div>
  );
}
