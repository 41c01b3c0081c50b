import { quantiles, sum } from '@engine/statistics';

export interface Bounds {
  atLeast?: number;
  atMost?: number;
}

/** One row of the report. What is judged is `value / base`, or `value` if there is no base. */
export interface Measure {
  name: string;
  unit: string;
  value: number;
  base?: number;
  /** A bare number is the most allowed. With no target, the row is a plain figure. */
  target?: number | Bounds;
  /** Too few trials to judge: the target is shown, and cannot fail the run. */
  isSample?: boolean;
  /** Lines to print under the row. */
  notes?: string[];
}

export interface BenchFlags {
  /** Play enough games to judge the targets. */
  long: boolean;
  /** Games a row, in place of the bench's own number. */
  games?: number;
  /** Keep to this game's rows. */
  only?: string;
  workers: number;
}

/** It is given an empty folder, which is removed afterwards. */
export type Bench = (folder: string, flags: BenchFlags) => AsyncIterable<Measure>;

/** Gives the milliseconds that the part to be measured took. */
export type Trial = () => Promise<number>;

const WARM_UPS = 3;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
export const mean = (values: number[]) => sum(values) / values.length;
/** The 95th percentile. */
export const slow = (times: number[]) => quantiles(times, [0.95])[0]!;
export const ms = (time: number) => `${time.toFixed(1)} ms`;

/** The two sides take turns, so that a busy spell slows both. Each side's figure is the mean of its trials' medians. */
export async function compare(pairs: [value: Trial, base: Trial][], repeats: number) {
  const times = pairs.map((): [number[], number[]] => [[], []]);
  for (let repeat = -WARM_UPS; repeat < repeats; repeat++) {
    for (const [place, pair] of pairs.entries()) {
      for (const side of repeat % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
        const time = await pair[side]();
        if (repeat >= 0) times[place]![side].push(time);
      }
    }
  }
  const figureOf = (side: 0 | 1) => mean(times.map((pair) => median(pair[side])));
  return { unit: 'ms', value: figureOf(0), base: figureOf(1) };
}
