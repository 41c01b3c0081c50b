import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { botChance } from '@engine/bot-seats';
import type { Chance } from '@engine/chance';
import type { BotMove } from '@engine/game';
import type { Match } from '@engine/match';
import type { Advice, Decision, Level } from '@shared/play';
import { gameById } from '../games/registry';

export interface BotRequest {
  game: string;
  level: Level;
  decision: Decision;
  view: unknown;
  chance: Chance;
  /** The move is for a person to consider, and comes as `ace`'s advice. */
  advises?: boolean;
}

export type BotReply = { move: BotMove | Advice } | { error: string };
export type Think = (request: BotRequest) => Promise<BotMove | Advice>;

export const botRequest = (match: Match, decision: Decision, level: Level): BotRequest => ({
  game: match.game.id,
  level,
  decision,
  view: match.viewFor(decision.seat),
  chance: botChance(match),
});

export function thinkAbout({ game, level, decision, view, chance, advises }: BotRequest): BotMove | Advice {
  const { bots } = gameById(game);
  const briefing = { decision, view: () => view, chance };
  return advises ? bots.ace.advise(briefing) : bots[level].choose(briefing);
}

/** Runs bots on one worker, a request at a time. The worker starts on first use, and again if it dies or has rested. */
export function botThread(script: string): Think & { rest(): void } {
  let worker: Worker | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  const start = () => {
    const started = new Worker(script);
    started.on('error', () => {
      if (worker === started) worker = null;
    });
    // An exit without an error would leave its request, and all those queued after it, waiting for ever.
    started.on('exit', () => started.emit('error', new Error('The computer stopped thinking unexpectedly.')));
    started.unref();
    return started;
  };

  const ask: Think = async (request) => {
    worker ??= start();
    worker.postMessage(request);
    const [reply] = (await once(worker, 'message')) as [BotReply];
    if ('error' in reply) throw new Error(reply.error);
    return reply.move;
  };

  const think: Think = (request) => {
    const move = queue.then(() => ask(request));
    queue = move.catch(() => undefined);
    return move;
  };
  /** Gives its memory back, once what it was asked is answered. */
  const rest = () => {
    queue = queue.then(() => {
      const idle = worker;
      worker = null;
      return idle?.terminate();
    });
  };
  return Object.assign(think, { rest });
}
