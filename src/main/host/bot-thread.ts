import type { Piscina } from 'piscina';
import type { Think } from './bots';
import type { Trial, TrialOutcome } from './trials';

/** A bot's garbage is short-lived, and V8 would hold several times this much of it. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Runs bots on one thread, a request at a time. It starts on first use, and again if it dies or has rested. */
export function botThread(script: string): Think & { rest(): void; tryOut(trial: Trial): Promise<TrialOutcome> } {
  let running: Promise<Piscina> | undefined;

  async function start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina({ minThreads: 1, maxThreads: 1, recordTiming: false, resourceLimits: LIMITS });
    // Piscina does not retry a thread that cannot start, so its requests would wait for ever.
    return pool.on('error', () => void pool.destroy());
  }

  // The script is named with each request so that, if it cannot be loaded, the request fails with the reason.
  const think: Think = async (request) => (await (running ??= start())).run(request, { filename: script });

  const tryOut = async (trial: Trial) =>
    (await (running ??= start())).run(trial, { filename: script, name: 'playTrial' });

  /** Ends the thread to give its memory back, once it has answered what it was asked. */
  function rest(): void {
    running?.then((pool) => pool.close()).catch(() => undefined);
    running = undefined;
  }
  return Object.assign(think, { rest, tryOut });
}
