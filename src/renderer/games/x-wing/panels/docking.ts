// Where a ship's card goes: over the table, and never over the decision. Places go from 0 at the table's left to 1 at its right.
import { clamp } from '@shared/geometry/plane';

/** The share of the table's width in which a ship would be under the card, at most. */
const COVERED = 0.33;

/** The card's own ship matters more than the one being asked, unless it is out of sight. */
export function dockFor(own: number | null, asked: number | null): 'left' | 'right' {
  const weight = own !== null && own === clamp(own, 0, 1) ? 4 : 1;
  const cost = (edge: 0 | 1) => {
    // A ship that is out of sight has a marker at the edge.
    const isWithin = (place: number | null, share: number) =>
      Number(place !== null && Math.abs(edge - clamp(place, 0, 1)) < share);
    return isWithin(own, COVERED) * weight + isWithin(asked, COVERED) * 3 + isWithin(own, 0.5);
  };
  return cost(0) < cost(1) ? 'left' : 'right';
}
