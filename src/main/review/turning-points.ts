// Finds the three decisions that mattered most. Each pass looks harder at fewer of them.
import { isDeepStrictEqual } from 'node:util';
import { remembered } from '@engine/memory';
import { moveIn } from '@engine/reviewing';
import type { TurningPoint } from '@shared/review';
import type { Judgement } from '../search';
import { briefingAt, type Moment } from './moments';
import type { Subject } from './subject';
import { glanceAt, mistakeIn } from './verdicts';
import { turningPointAt } from './wording';
import { inTurn, part, type Budget, type Work } from './work';

const WANTED = 3;
/** A person's decision counts as this many of the computer's, since the review is for people. */
const PERSONS_WEIGHT = 3;
/** A second turning point in one round counts for this share, since it tends to tell the same story. */
const SAME_ROUND = 0.35;
/** How much less likely a move is to be a mistake if the model would have made it too. */
const FIRST_IDEA = 0.1;

type Scored = { moment: Moment; score: number };

const weighted = (moment: Moment, figure: number): Scored => ({
  moment,
  score: figure * (moment.person === null ? 1 : PERSONS_WEIGHT),
});

const highestFirst = (scored: Scored[]) => scored.toSorted((a, b) => b.score - a.score).map(({ moment }) => moment);

/** The highest scorers that are different moments of the game from each other, and from those already `taken`. */
function varied(scored: Scored[], count: number, taken: Moment[] = []): Moment[] {
  const all = [...taken];
  while (all.length < count) {
    const isApart = ({ opened, made, seat, until }: Moment) =>
      all.every(
        (other) => other.opened !== opened && other.made !== made && (other.until !== until || other.seat !== seat),
      );
    const [next] = highestFirst(
      scored
        .filter(({ moment }) => isApart(moment))
        .map(({ moment, score }) => ({
          moment,
          score: score * SAME_ROUND ** all.filter(({ round }) => round === moment.round).length,
        })),
    );
    if (!next) break;
    all.push(next);
  }
  return all.slice(taken.length);
}

/** How much could have hung on it, by the graph alone: an open game, and a fall that was not luck. */
function stakeOf({ swing: { before, after, luck } }: Moment): number {
  return before * (1 - before) + Math.max(0, before + luck - after);
}

/** The model's first idea takes no playout, and is seldom a mistake. */
function suspicionOf(subject: Subject, moment: Moment): number {
  const [first] = subject.game.model.study(briefingAt(subject, moment), 0).candidates;
  return stakeOf(moment) * (first && isDeepStrictEqual(moveIn(first), moment.move) ? FIRST_IDEA : 1);
}

/** Quick judgements, in order, until their steps are spent. */
function* sift(subject: Subject, suspects: Moment[], { sifting, glance }: Budget): Work<Scored[]> {
  const found: Scored[] = [];
  let spent = 0;
  for (const [place, moment] of suspects.entries()) {
    const { cost, steps } = glanceAt(subject, moment, glance);
    if (cost > 0) found.push(weighted(moment, cost));
    spent += steps;
    if (spent >= sifting) break;
    yield Math.max(spent / sifting, (place + 1) / suspects.length);
  }
  return found;
}

export function* turningPointsIn(subject: Subject, moments: Moment[], budget: Budget): Work<TurningPoint[]> {
  const verdicts = new Map<Moment, Judgement | null>();
  const mistakeAt = (moment: Moment) => remembered(verdicts, moment, () => mistakeIn(subject, moment, budget));

  const likeliest = highestFirst(moments.map((moment) => weighted(moment, stakeOf(moment)))).slice(0, budget.studies);
  const studying = inTurn(likeliest, (moment) => weighted(moment, suspicionOf(subject, moment)));
  const suspects = (yield* part(0, 0.15, studying)).filter(({ score }) => score > 0);
  const sifted = yield* part(0.15, 0.55, sift(subject, highestFirst(suspects), budget));
  const shortlist = varied(sifted, budget.shortlist);
  yield* part(0.55, 0.9, inTurn(shortlist, mistakeAt));

  const costs = shortlist.map((moment) => weighted(moment, mistakeAt(moment)?.difference ?? 0));
  const mistakes = varied(
    costs.filter(({ score }) => score > 0),
    WANTED,
  );
  const swings = moments.map((moment) => weighted(moment, Math.abs(moment.swing.after - moment.swing.before)));
  const chosen = [...mistakes, ...varied(swings, WANTED, mistakes)].sort((a, b) => a.opened - b.opened);
  // A swing is judged too, or it could not be said that nothing better was found.
  const wording = inTurn(chosen, (moment) => turningPointAt(subject, moment, mistakeAt(moment)));
  return yield* part(0.9, 1, wording);
}
