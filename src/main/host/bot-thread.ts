import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { searches, type Think } from './bots';
import { sharedCells, type CallForHelp, type Errand } from './sharing';
import type { Trial, TrialOutcome } from './trials';

/** Megabytes of new garbage. A quick bot needs little, but a search held to that does a quarter more work. */
const YOUNG = { quick: 6, search: 48 };
/** A search seldom has more jobs at once, and each thread holds a copy of the games. */
const MOST_THREADS = 16;

/** Its threads start as they are needed, and again if they die or have rested. */
function lazyPool(script: string, maxThreads: number, young: number, onMessage?: (call: CallForHelp) => void) {
  let running: Promise<Piscina> | undefined;

  async function start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const resourceLimits = { maxYoungGenerationSizeMb: young };
    const options = { minThreads: 1, maxThreads, idleTimeout: Infinity, recordTiming: false, resourceLimits };
    const pool = new Piscina(options);
    if (onMessage) pool.on('message', onMessage);
    // Piscina does not retry a thread that cannot start, so its requests would wait for ever.
    return pool.on('error', () => void pool.destroy());
  }

  return {
    // The script is named with each request so that, if it cannot be loaded, the request fails with the reason.
    run: async (task: object, name = 'default') => (await (running ??= start())).run(task, { filename: script, name }),
    rest(): void {
      running?.then((pool) => pool.close()).catch(() => undefined);
      running = undefined;
    },
  };
}

/** Runs quick bots on one thread and those that search on another, which calls on a helper for each other core. */
export function botThread(
  script: string,
  threads = Math.min(availableParallelism(), MOST_THREADS),
): Think & { rest(): void; tryOut(trial: Trial): Promise<TrialOutcome> } {
  const underWay = new Map<number, (call: CallForHelp) => object>();
  let errands = 0;

  const quick = lazyPool(script, 1, YOUNG.quick);
  const helpers = lazyPool(script, Math.max(1, threads - 1), YOUNG.search);
  const first = lazyPool(script, 1, YOUNG.search, (call) => {
    const task = underWay.get(call.id)?.(call);
    // The first thread does whatever a helper fails to, and meets any fault itself.
    for (let helper = 1; task && helper < threads; helper++) helpers.run(task).catch(() => undefined);
  });

  const think: Think = async (request, signal) => {
    if (!searches(request.level)) return quick.run(request);
    signal?.throwIfAborted();
    const errand: Errand = { id: errands++, stop: sharedCells(1) };
    function stop(): void {
      Atomics.store(errand.stop, 0, 1);
      underWay.delete(errand.id);
    }
    signal?.addEventListener('abort', stop);
    underWay.set(errand.id, ({ board }) => ({ ...request, errand: { ...errand, board } }));
    return first.run({ ...request, errand }).finally(stop);
  };

  /** A whole game can take long, and must not hold up one that is opened meanwhile. */
  const tryOut = (trial: Trial) => helpers.run(trial, 'playTrial');

  /** Ends the threads to give their memory back, once they have answered what they were asked. */
  function rest(): void {
    underWay.clear();
    for (const pool of [quick, first, helpers]) pool.rest();
  }
  return Object.assign(think, { rest, tryOut });
}
