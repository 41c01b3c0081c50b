// A review is a generator of its own progress, so that it can report and be stopped between any two pieces of work.

/** It yields how much of itself is done, as a fraction of 1. */
export type Work<Result = void> = Generator<number, Result>;

export function* inTurn<Item, Result>(items: Item[], work: (item: Item, place: number) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const [place, item] of items.entries()) {
    results.push(work(item, place));
    yield (place + 1) / items.length;
  }
  return results;
}

/** Makes some work the part of a larger one that lies between two fractions. */
export function* part<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield from + (to - from) * next.value;
  }
}

/** Everything is counted and nothing timed, so a game always gets the same review. */
export interface Budget {
  /** How many times in all the game's rolls are made again. */
  rerolls: number;
  /** How many decisions are set beside the model's first idea. */
  studies: number;
  /** Engine steps: for all the quick judgements together, for each of them, and for each half of a careful one. */
  sifting: number;
  glance: number;
  judgement: number;
  shortlist: number;
}

export const BUDGETS = {
  usual: { rerolls: 2000, studies: 120, sifting: 30_000, glance: 1200, judgement: 4000, shortlist: 6 },
  quick: { rerolls: 200, studies: 20, sifting: 2000, glance: 200, judgement: 600, shortlist: 3 },
} satisfies Record<string, Budget>;
