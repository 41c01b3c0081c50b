// Tells the trench's ships from those that fly over them.
import { distance } from '@shared/geometry/plane';
import type { ShipId } from '@shared/x-wing/table';
import type { Spot } from '../frame';

/** The opacity of a ship in the trench's shade, and of one on the surface that is seen through. */
export const OPACITY = { shaded: 0.82, veiled: 0.3 };

interface Piece {
  ship: { id: ShipId };
  spot: Spot;
  isSunken: boolean;
}

/** A ship that matters is never shaded, and nothing that flies over it hides it. */
export function opacityAmong(pieces: Piece[], mattering: (ShipId | null | undefined)[]): (piece: Piece) => number {
  const below = pieces.filter(({ ship, isSunken }) => isSunken && mattering.includes(ship.id));
  return ({ ship, spot, isSunken }) => {
    if (mattering.includes(ship.id)) return 1;
    if (isSunken) return OPACITY.shaded;
    return below.some((lower) => distance(spot, lower.spot) < spot.size / 2 + lower.spot.size / 4) ? OPACITY.veiled : 1;
  };
}
