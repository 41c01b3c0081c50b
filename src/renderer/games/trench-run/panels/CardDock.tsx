import type { Camera } from '../../../table/camera';
import { findShip, useUi, type TrenchUpdate, type UiState } from '../state';
import { actorOf } from '../subject';
import { ShipCard } from './ShipCard';

/** The share of the table's width in which a ship would be under the card, at most. */
const COVERED = 0.33;

/** Places go from 0 at the table's left to 1 at its right. The card's own ship matters more than the one being asked. */
function edgeFor(own: number, asked: number): 'left' | 'right' {
  const cost = (fromEdge: (place: number) => number) => {
    const isWithin = (place: number, share: number) => Number(fromEdge(place) >= 0 && fromEdge(place) < share);
    return isWithin(own, COVERED) * 4 + isWithin(asked, COVERED) * 2 + isWithin(own, 0.5);
  };
  return cost((place) => place) < cost((place) => 1 - place) ? 'left' : 'right';
}

function shipOnShow({ hovered, inspected, ruler, placements }: UiState): string | null {
  const isBusyWithIt = ruler !== null || placements.some(({ ship }) => ship === hovered);
  return inspected ?? (isBusyWithIt ? null : hovered);
}

/** The card of the ship that is pointed at or clicked open, on the side of the table where it hides least. */
export function CardDock({ update, camera }: { update: TrenchUpdate; camera: Camera }) {
  const { view, aids } = update;
  const ship = findShip(view, useUi(shipOnShow));
  const isOpen = useUi(({ inspected }) => inspected !== null);
  if (!ship) return null;
  const { x, width } = camera.viewport;
  // A ship in the trench is shown with its landing. One that is off the table has no place.
  const placeOf = (id: string | null) => {
    const spot = findShip(view, id)?.pose ?? aids.ships[id ?? '']?.landing?.pose;
    return spot ? (camera.toScreen(spot).x - x) / width : -1;
  };
  const edge = edgeFor(placeOf(ship.id), placeOf(actorOf(update, useUi.getState())));
  return (
    <div className={`card-dock ${edge} ${isOpen ? 'pinned' : ''}`}>
      <ShipCard update={update} ship={ship} />
    </div>
  );
}
