// Shares the host's time out between guests.
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { COSTS, type Limits } from './limits';

export interface Caller {
  guest: number;
  isOpen(): boolean;
  /** It never throws. */
  serve(call: unknown): Promise<void>;
  onFlood(why: string): void;
}

const methodOf = (call: unknown) => (call instanceof Object && 'method' in call ? call.method : undefined);

export class Meter {
  private readonly points: RateLimiterMemory;

  constructor(private readonly limits: Limits) {
    this.points = new RateLimiterMemory({ points: limits.pointsASecond, duration: 1 });
  }

  /** Gives how long the guest must wait before trying again, or 0 if they could afford it. */
  charge(guest: number, cost: number): Promise<number> {
    return this.points.consume(guest, cost).then(
      () => 0,
      ({ msBeforeNext }: RateLimiterRes) => Math.max(1, msBeforeNext),
    );
  }

  /** Gives the function that takes one connection's calls. They are served in order, and others get a turn between. */
  queueFor({ guest, isOpen, serve, onFlood }: Caller): (call: unknown) => void {
    const { unanswered } = this.limits;
    let [calls, suggestions, waiting] = [Promise.resolve(), Promise.resolve(), 0];

    const answer = (call: unknown) => serve(call).then(() => void waiting--);
    const takeTurn = async (call: unknown) => {
      const method = methodOf(call);
      for (let wait; isOpen() && (wait = await this.charge(guest, COSTS.get(method) ?? 1));) await pause(wait);
      if (!isOpen()) return;
      // The computer thinks of one at a time, and play goes on meanwhile.
      if (method === 'suggest') suggestions = suggestions.then(() => answer(call));
      else await answer(call);
      await nextTurn();
    };

    return (call) => {
      if (++waiting <= unanswered) calls = calls.then(() => takeTurn(call));
      else onFlood(`A device can have at most ${unanswered} messages waiting for the host's answer.`);
    };
  }
}
