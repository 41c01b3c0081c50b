// Runs a review in the background. It has a thread of its own, so no bot ever waits behind one.
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import type { Review } from '@shared/review';
import type { Transcript } from '../storage/transcript';
import { reviewOf } from '.';
import { BUDGETS, type Budget } from './work';

/** It is told of each whole percent that is done, as a fraction of 1. */
type OnProgress = (done: number) => void;

/** It rejects once `signal` is aborted. */
export type Reviewer = (transcript: Transcript, onProgress: OnProgress, signal: AbortSignal) => Promise<Review>;

interface Job {
  transcript: Transcript;
  budget: Budget;
}

async function carryOut({ transcript, budget }: Job, onProgress: OnProgress, signal?: AbortSignal): Promise<Review> {
  const work = reviewOf(transcript, budget);
  for (let told = 0; ;) {
    await setImmediate(undefined, { signal });
    const next = work.next();
    if (next.done) return next.value;
    const percent = Math.floor(100 * next.value);
    if (percent > told) onProgress((told = percent) / 100);
  }
}

/** What the thread runs. */
export const reviewOnThread = (job: Job): Promise<Review> => carryOut(job, (done) => parentPort?.postMessage({ done }));

/** `script` is the built one that exports `reviewOnThread`. Without it, the work is done on this thread. */
export const reviewer =
  (script?: string, budget: Budget = BUDGETS.usual): Reviewer =>
  async (transcript, onProgress, signal) => {
    if (!script) return carryOut({ transcript, budget }, onProgress, signal);
    const { Piscina } = await import('piscina');
    const pool = new Piscina<Job, Review>({ minThreads: 0, maxThreads: 1, recordTiming: false });
    pool.on('message', ({ done }: { done: number }) => onProgress(done));
    // Piscina does not retry a thread that cannot start, so the review would wait for ever.
    pool.on('error', () => void pool.destroy());
    try {
      return await pool.run({ transcript, budget }, { filename: script, name: 'reviewOnThread', signal });
    } finally {
      await pool.destroy();
    }
  };
