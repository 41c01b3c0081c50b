// A review's chances, as the graph reads them.
import type { ChancePoint, Review } from '@shared/review';

const MOST_BARS = 90;
const MOST_ROUNDS = 12;

/** What one contender's chance gained from one step to a later one. */
export interface Swing {
  from: number;
  to: number;
  round: number;
  luck: number;
  choices: number;
}

export const lastOf = ({ chances }: Review): number => Math.max(1, chances.at(-1)?.step ?? 1);

/** The style that puts something at this step of the graph. */
export const at = (review: Review, step: number) => ({ left: `${(100 * step) / lastOf(review)}%` });

/** As many of a game's rounds as the graph has room for, evenly spread. */
export const fewOf = <Round>(rounds: Round[]): Round[] =>
  rounds.filter((_, place) => place % Math.ceil(rounds.length / MOST_ROUNDS) === 0);

export const pointAt = ({ chances }: Review, step: number): ChancePoint | undefined =>
  chances.findLast((point) => point.step <= step);

/** One for each point after the first. */
export const swingsOf = ({ chances }: Review, contender: number): Swing[] =>
  chances.flatMap(({ step, round, chances: now, luck: lucks }, place) => {
    const before = chances[place - 1];
    if (!before) return [];
    const [change, luck] = [(now[contender] ?? 0) - (before.chances[contender] ?? 0), lucks[contender] ?? 0];
    return { from: step - 1, to: step, round, luck, choices: change - luck };
  });

/** Adds the swings up in even stretches of the game, so that each has room for a bar. */
export function stretchesOf(review: Review, contender: number): Swing[] {
  const last = lastOf(review);
  const length = Math.ceil(last / MOST_BARS);
  const stretches = new Map<number, Swing>();
  for (const { from: step, round, luck, choices } of swingsOf(review, contender)) {
    const from = step - (step % length);
    const sum = stretches.get(from) ?? { from, to: Math.min(last, from + length), round, luck: 0, choices: 0 };
    stretches.set(from, { ...sum, luck: sum.luck + luck, choices: sum.choices + choices });
  }
  return [...stretches.values()];
}

/** A change of chance in whole percentage points, with its sign. */
export function signed(change: number): string {
  const points = Math.round(Math.abs(change) * 100);
  return points === 0 ? '0' : `${change < 0 ? '−' : '+'}${points}`;
}

/** The top of the graph. Among many players nobody may pass a half until the end, and the lines would lie flat. */
export function ceilingOf({ contenders, chances }: Review): number {
  const highest = chances.slice(0, -1).reduce((most, point) => Math.max(most, ...point.chances), 0);
  return contenders.length > 2 ? Math.max(1, Math.ceil(highest * 4)) / 4 : 1;
}

/** Of the places across the graph, as shares of its width, the one about which a contender's chance stays highest. */
export function roomiestFor(review: Review, contender: number, places: number[]) {
  const chanceAt = (place: number) => pointAt(review, place * lastOf(review))?.chances[contender] ?? 0;
  return places
    .map((place) => ({ place, chance: Math.min(...[-0.05, 0, 0.05].map((near) => chanceAt(place + near))) }))
    .reduce((best, next) => (next.chance > best.chance ? next : best));
}
