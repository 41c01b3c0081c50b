// Where a ship's card goes. Places go from 0 at the table's left to 1 at its right.
import { clamp } from '@shared/geometry/plane';

/** The share of the table's width in which a ship would be under the card, at most. */
const COVERED = 0.33;

/**
 * The card's own ship matters more than the one being asked. With one at each side, a passing card goes over the log.
 * One that is clicked open never does, since it could hide the main button.
 */
export function dockFor(own: number | null, asked: number | null, isOpen: boolean): 'left' | 'right' | 'column' {
  const cost = (edge: 0 | 1) => {
    // A ship that is out of sight has a marker at the edge.
    const isWithin = (place: number | null, share: number) =>
      Number(place !== null && Math.abs(edge - clamp(place, 0, 1)) < share);
    return isWithin(own, COVERED) * 4 + isWithin(asked, COVERED) * 2 + isWithin(own, 0.5);
  };
  if (!isOpen && Math.min(cost(0), cost(1)) > 1) return 'column';
  return cost(0) < cost(1) ? 'left' : 'right';
}
