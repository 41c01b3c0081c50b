// The review of a finished game: its graph, its turning points and its debriefs. It knows no game.
import { Refusal } from '@engine/refusal';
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
  const sumUp = rules.debrief(steps, (step, seat) => subject.outlook(subject.stateAt(step)).seats[seat] ?? 0);
  const lines = rules.contenders(subject.lastView);
  const held = seats.map(({ id, side, label }) => {
    const holder = holders[id];
    const isPerson = holder?.type === 'person';
    const line = lines.find((contender) => contender.seats.includes(id))?.id;
    return { id, side, isPerson, name: isPerson ? holder.name : label, key: isPerson ? `${line} ${holder.name}` : id };
  });
  return [...Map.groupBy(held, ({ key }) => key).values()]
    .flatMap((group) => {
      const ids = group.map(({ id }) => id);
      return group.slice(0, 1).map(({ name, side, isPerson }) => ({ name, side, isPerson, seats: ids, ...sumUp(ids) }));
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
