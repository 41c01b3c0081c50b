// Spreads one search over threads. Each runs all of it, but takes the result of any job that another has done.
import { constants, setPriority } from 'node:os';
import { isMainThread, parentPort } from 'node:worker_threads';
import type { Share } from '@engine/game';

/** Each job's progress and result, by its running number. Both are in shared memory. */
interface Board {
  progress: Int32Array;
  results: Float64Array;
}

/** What a thread is sent beside a request that may need a search. */
export interface Errand {
  id: number;
  /** One shared cell, which is set once nobody wants the answer. */
  stop: Int32Array;
  /** Only helpers are sent it. The first thread makes it when it calls for them. */
  board?: Board;
}

export type CallForHelp = Required<Pick<Errand, 'id' | 'board'>>;

const [FREE, CLAIMED, DONE] = [0, 1, 2];
/** Far more than any budget allows. Each thread would do the jobs beyond it for itself. */
const MOST_JOBS = 2 ** 15;

export const sharedCells = (count: number) => new Int32Array(new SharedArrayBuffer(4 * count));

/** Lets the window go first. Only Linux keeps a priority for each thread: elsewhere this would slow the whole app. */
function lowerPriority(priority: number = constants.priority.PRIORITY_LOW): void {
  if (process.platform !== 'linux' || isMainThread) return;
  try {
    setPriority(priority);
  } catch {
    // It is lower than that already.
  }
}

function callForHelp(id: number): Board {
  const board = { progress: sharedCells(MOST_JOBS), results: new Float64Array(new SharedArrayBuffer(16 * MOST_JOBS)) };
  parentPort?.postMessage({ id, board } satisfies CallForHelp);
  // The game waits for this thread, so it stays above its helpers.
  lowerPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  return board;
}

/**
 * It throws once the errand is stopped, and so does what it gives. With `isSure`, for a request that is bound to have jobs, the helpers are called
 * at once, so that they are ready for the first.
 */
export function shareFor({ id, stop, board }: Errand, isSure = false): Share {
  function goOn(): void {
    if (Atomics.load(stop, 0)) throw new Error('The search was stopped.');
  }
  goOn();
  if (board) lowerPriority();
  else if (isSure) board = callForHelp(id);
  let numbered = 0;

  return (jobs) => {
    const { progress, results } = (board ??= callForHelp(id));
    const numberedJobs = jobs.map((job) => ({ job, at: numbered++ }));
    const shared = numberedJobs.filter(({ at }) => at < MOST_JOBS);
    function perform({ job, at }: (typeof shared)[number]): void {
      goOn();
      results.set(job(), 2 * at);
      Atomics.store(progress, at, DONE);
    }
    for (const each of shared) if (Atomics.compareExchange(progress, each.at, FREE, CLAIMED) === FREE) perform(each);
    // Doing a late job again takes little longer than waiting for it, and a thread that has died holds nobody up.
    for (const each of shared.toReversed()) if (Atomics.load(progress, each.at) !== DONE) perform(each);
    return numberedJobs.map(({ job, at }) =>
      at < MOST_JOBS ? [results[2 * at] ?? NaN, results[2 * at + 1] ?? NaN] : (goOn(), job()),
    );
  };
}
