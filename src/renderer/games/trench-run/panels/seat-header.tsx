import type { SeatId } from '@shared/play';
import type { TrenchUpdate } from '../state';
import { Badge } from './Glyphs';

/** The part of a `DecisionFrame` that says whose decision it is. */
export function seatHeader({ view, holders }: TrenchUpdate, id: SeatId) {
  const seat = view.seats.find((candidate) => candidate.id === id);
  if (!seat) throw new Error(`There is no seat "${id}".`);
  return {
    seat,
    holder: holders[id],
    badge: <Badge seats={view.seats} seat={id} />,
    handOver: 'Let the computer fly this squad',
  };
}
