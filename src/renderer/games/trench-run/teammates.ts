// Teammates share the screen, and each changes only their own ships.
import { levelOf, type SeatId } from '@shared/play';
import type { TrenchUpdate } from './state';

type Seating = Pick<TrenchUpdate, 'holders' | 'decisions' | 'view'>;

/** Nobody, while the computer plays the seat. */
function personAt({ holders }: Seating, seat: SeatId | null | undefined): string | undefined {
  const holder = holders[seat ?? ''];
  return holder?.type === 'person' && !levelOf(holder) ? holder.name : undefined;
}

/**
 * The people with a decision to make, in the order that they are asked. One who took the dials out of turn, at the
 * `planner` seat, keeps them for all of their seats. So does one who has committed some of their seats and not the rest.
 */
export function peopleToAsk(update: Seating, planner: SeatId | null): string[] {
  const at = (isDone: boolean) =>
    update.decisions.flatMap(({ seat, optional = false }) => (optional === isDone && personAt(update, seat)) || []);
  const waiting = at(false);
  const underWay = [personAt(update, planner), ...at(true)].flatMap((first) =>
    waiting.filter((name) => name === first),
  );
  return [...new Set([...underWay, ...waiting])];
}

/** The seats of the person being asked. Between decisions, those of the side's only person, or none if it has several. */
export function seatsAtControls(update: Seating, planner: SeatId | null): SeatId[] {
  const { seats, side } = update.view;
  const team = new Set(seats.flatMap((seat) => (seat.side === side && personAt(update, seat.id)) || []));
  const [person] = [...peopleToAsk(update, planner), ...(team.size === 1 ? team : [])];
  return seats.flatMap(({ id }) => (person !== undefined && personAt(update, id) === person ? id : []));
}
