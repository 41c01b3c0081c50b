// Each contender's chance through the game, with every change split into luck and choice.
import { sum } from '@engine/statistics';
import type { SeatId } from '@shared/play';
import type { ChancePoint, Review } from '@shared/review';
import { luckIn } from './luck';
import type { Subject } from './subject';
import { inTurn, part, type Work } from './work';

export type Graph = Pick<Review, 'contenders' | 'chances'>;

/** A smaller change waits for the next point, which keeps a long game's review small. */
const VISIBLE = 0.002;

/** Adding 0 turns a negative zero into a plain one. */
export const rounded = (chance: number): number => Math.round(chance * 10_000) / 10_000 + 0;

export function* graphOf(subject: Subject, rerolls: number): Work<Graph> {
  const lines = subject.rules.contenders(subject.lastView);
  const byLine = (figures: Record<SeatId, number>) => lines.map(({ seats: [seat = ''] }) => figures[seat] ?? 0);
  const luckAt = yield* part(0, 0.85, luckIn(subject, rerolls));

  const chances: ChancePoint[] = [];
  let luck = byLine({});
  const plotting = inTurn(subject.steps, ({ step, round }) => {
    luck = byLine(luckAt.get(step) ?? {}).map((gained, line) => gained + (luck[line] ?? 0));
    const [state, latest] = [subject.stateAt(step), chances.at(-1)];
    if (latest && !subject.isAtRest(state, latest.round)) return;
    const { rebels, seats } = subject.outlookAt(step);
    const now = byLine(seats).map(rounded);
    const changes = [...luck, ...now.map((chance, line) => chance - (latest?.chances[line] ?? 0))];
    if (latest?.round === round && step < subject.last && changes.every((change) => Math.abs(change) < VISIBLE)) return;
    chances.push({ step, round, rebels: rounded(rebels), chances: now, luck: luck.map(rounded) });
    luck = byLine({});
  });
  yield* part(0.85, 1, plotting);

  const contenders = lines.map((contender, line) => {
    const inAll = rounded(sum(chances.map((point) => point.luck[line] ?? 0)));
    const change = (chances.at(-1)?.chances[line] ?? 0) - (chances[0]?.chances[line] ?? 0);
    return { ...contender, luck: inAll, choices: rounded(change - inAll) };
  });
  return { contenders, chances };
}

/** A seat's chance at one step and at a later one, and how much of the difference was luck. */
export function swingOf({ contenders, chances }: Graph, seat: SeatId, from: number, to: number) {
  const line = contenders.findIndex(({ seats }) => seats.includes(seat));
  const placeOf = (step: number) => chances.findLastIndex((point) => point.step <= step);
  const points = chances.slice(placeOf(from), placeOf(to) + 1);
  const [before, after] = [points[0]?.chances[line] ?? 0, points.at(-1)?.chances[line] ?? 0];
  return { before, after, luck: sum(points.slice(1).map(({ luck }) => luck[line] ?? 0)) };
}
export type Swing = ReturnType<typeof swingOf>;
