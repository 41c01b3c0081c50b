// The review of a finished game: its graph, its turning points and its debriefs. It knows no game.
import { Refusal } from '@engine/refusal';
import { peopleAt, type SeatId } from '@shared/play';
import type { PlayerDebrief, Review } from '@shared/review';
import type { Transcript } from '../storage/transcript';
import { graphOf } from './graph';
import { momentsIn } from './moments';
import { Subject } from './subject';
import { turningPointsIn } from './turning-points';
import { part, type Budget, type Work } from './work';

export const NOT_OVER = 'A game can be reviewed only once it is over.';

/** A person's seats go together, unless they play against each other. */
function debriefsOf(subject: Subject): PlayerDebrief[] {
  const { seats, holders, rules, steps } = subject;
  const sumUp = rules.debrief(steps, (step, seat) => subject.outlookAt(step).seats[seat] ?? 0);
  const lines = rules.contenders(subject.lastView);
  const personAt = (id: SeatId) => peopleAt([id], holders)[0];
  const groups = lines.flatMap(({ seats: ids }) => [...Map.groupBy(ids, (id) => personAt(id) ?? Symbol()).values()]);
  return groups
    .map((ids): PlayerDebrief => {
      const { id, side, label } = subject.seat(ids[0] ?? '');
      const person = personAt(id);
      const hasOthers = seats.some((seat) => !ids.includes(seat.id) && personAt(seat.id) === person);
      const name = person === undefined ? label : hasOthers ? `${person} (${label})` : person;
      return { name, side, isPerson: person !== undefined, seats: ids, ...sumUp(ids) };
    })
    .sort((a, b) => Number(b.isPerson) - Number(a.isPerson));
}

export function* reviewOf(transcript: Transcript, budget: Budget): Work<Review> {
  const subject = new Subject(transcript);
  if (!subject.game.result(subject.stateAt(subject.last))) throw new Refusal(NOT_OVER);
  const graph = yield* part(0, 0.25, graphOf(subject, budget.rerolls));
  const moments = yield* part(0.25, 0.28, momentsIn(subject, graph));
  const turningPoints = yield* part(0.28, 1, turningPointsIn(subject, moments, budget));
  return { ...graph, turningPoints, debriefs: debriefsOf(subject) };
}
