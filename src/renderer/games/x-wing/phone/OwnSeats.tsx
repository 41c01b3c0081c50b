import { sideName } from '@shared/play';
import type { TrenchUpdate } from '../state';

/** A rematch swaps the sides, and a squad may sit out several rounds. Either would otherwise look like a fault. */
export function OwnSeats({ update: { view, seats, result } }: { update: TrenchUpdate }) {
  if (result) return null;
  return view.seats
    .filter(({ id }) => seats.includes(id))
    .map(({ id, side, label, round, station }) => {
      const isToCome = view.round < round && view.ships.every((ship) => ship.seat !== id || ship.area === 'reserve');
      const arrival = `from round ${round}${station === 'eitherLine' ? ' or sooner' : ''}`;
      return (
        <p key={id} className="own-seat clipped">
          You fly <bdi>{label}</bdi> {isToCome ? arrival : `for the ${sideName(side, view.seats)}`}.
        </p>
      );
    });
}
