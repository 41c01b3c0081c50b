// Teammates may share a screen or have their own, and each changes only their own ships.
import { SIDES, levelOf, peopleAt, peopleOn, type SeatId } from '@shared/play';
import type { Answer } from '../../client/playback';
import type { TrenchUpdate } from './state';

type Seating = Pick<TrenchUpdate, 'holders' | 'decisions' | 'view' | 'seats'>;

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

/** The seats of the person being asked. Between decisions, those of the side's only person at this screen, or none if it has several. */
export function seatsAtControls(update: Seating, planner: SeatId | null): SeatId[] {
  const { seats, side } = update.view;
  const here = seats.filter(({ id }) => update.seats.includes(id));
  const team = new Set(here.flatMap((seat) => (seat.side === side && personAt(update, seat.id)) || []));
  const [person] = [...peopleToAsk(update, planner), ...(team.size === 1 ? team : [])];
  return seats.flatMap(({ id }) => (person !== undefined && personAt(update, id) === person ? id : []));
}

const peopleElsewhere = ({ view, holders, seats }: Seating) =>
  view.seats.filter(({ id }) => holders[id]?.type === 'person' && !seats.includes(id));

/** The seats of this side's people on other screens. */
export const teammatesElsewhere = (update: Seating): SeatId[] =>
  peopleElsewhere(update).flatMap(({ id, side }) => (side === update.view.side ? id : []));

/** At a table of several screens, who sets the dials of a seat that is not played at this one. */
export function plannerElsewhere(update: Seating, seat: SeatId | null): string | null {
  if (seat === null || update.seats.includes(seat) || peopleElsewhere(update).length === 0) return null;
  return peopleAt([seat], update.holders)[0] ?? 'Computer';
}

/** Everyone, while people plan on several screens. */
export function planners(update: TrenchUpdate) {
  const { view, holders } = update;
  if (view.phase !== 'planning' || update.replay || update.result || peopleElsewhere(update).length === 0) return [];
  const busy = view.seats.filter(({ id }) => !view.committed.includes(id));
  return SIDES.flatMap((side) =>
    peopleOn(side, view.seats, holders).map((name) => ({
      name,
      side,
      isDone: !peopleOn(side, busy, holders).includes(name),
    })),
  );
}

/** What takes a commit back, for each person at this screen who has made one. */
export function reopenings(update: Seating): { name: string; answers: Answer[] }[] {
  const committed = update.decisions.filter(({ kind, optional }) => kind === 'plan' && optional);
  return peopleAt(
    committed.map(({ seat }) => seat),
    update.holders,
  ).map((name) => ({
    name,
    answers: committed.flatMap((decision) =>
      personAt(update, decision.seat) === name ? { decision, option: 'reopen' } : [],
    ),
  }));
}
