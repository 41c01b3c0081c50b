// A review's chances, as the graph reads them.
import type { ChancePoint, Review } from '@shared/review';

/** What one contender's chance gained from one step to a later one. */
export interface Swing {
  from: number;
  to: number;
  round: number;
  luck: number;
  choices: number;
}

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

/** Adds the swings up in at most so many even stretches of the game, so that each has room for a bar. */
export function inStretches(swings: Swing[], last: number, most: number): Swing[] {
  const length = Math.ceil(last / most);
  const stretches = new Map<number, Swing>();
  for (const { from: step, round, luck, choices } of swings) {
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
