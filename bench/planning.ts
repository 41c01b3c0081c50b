// How long ace thinks, on the app's own threads, against the start of an empty window.
import path from 'node:path';
import { choiceFor } from '@engine/bot-seats';
import type { Game } from '@engine/game';
import { Match } from '@engine/match';
import { count } from '@shared/words';
import { MAX_SEATS } from '@shared/x-wing/setup';
import { battleMonopoly } from '../src/main/games/battle-monopoly';
import { trenchRun } from '../src/main/games/x-wing';
import { botThread } from '../src/main/host/bot-thread';
import { botRequest } from '../src/main/host/bots';
import { emptyWindow } from './app/empty-window';
import { FIRST_SEED } from './games';
import { median, ms, slow, type Bench, type Measure } from './measure';

/** A game gives up to 20 plans, and a 95th percentile needs many. */
const [USUAL_GAMES, LONG_GAMES] = [5, 25];
const LEAST_STARTS = 7;
/** In starts of an empty window. */
const MOST = { plan: 4, other: 1 };

/** The largest table of each game. */
const TABLES: [Game, players: number][] = [
  [trenchRun, 2 * MAX_SEATS],
  [battleMonopoly, 8],
];

interface Thought {
  kind: string;
  time: number;
}

/** One game between aces. A side's plan is all its secret decisions in a round. A choice of one thing is left out. */
async function thoughtsIn(game: Game, players: number, seed: number): Promise<Thought[]> {
  // run.mjs builds it beside the benches. The threads start afresh for each game, as they do in the app.
  const think = botThread(path.join(import.meta.dirname, 'bot-worker.mjs'));
  const match = new Match({ game, setup: game.defaultSetup(players), seed });
  const thoughts = new Map<string | number, Thought>();
  try {
    for (let [decision] = match.waiting; decision; [decision] = match.waiting) {
      const { kind, seat, secret, routine, options, forms } = decision;
      const began = performance.now();
      const { option, payload } = await think(botRequest(match, decision, 'ace'));
      const key = secret ? `${game.round(match.position.state)} ${match.seat(seat).side}` : match.position.step;
      const time = (thoughts.get(key)?.time ?? 0) + performance.now() - began;
      if (!routine && options.length + forms.length > 1) thoughts.set(key, { kind, time });
      match.choose(choiceFor(decision, { option, payload }));
    }
  } finally {
    think.rest();
  }
  return [...thoughts.values()];
}

function summaryOf(name: string, thoughts: Thought[]): string {
  const times = thoughts.map(({ time }) => time);
  return `${times.length} ${name}: median ${ms(median(times))}, 95th percentile ${ms(slow(times))}, longest ${ms(Math.max(...times))}`;
}

export const planning: Bench = async function* (folder, { long, only, games = long ? LONG_GAMES : USUAL_GAMES }) {
  const startWindow = emptyWindow(folder);
  for (const [game, players] of TABLES) {
    if (only && only !== game.id) continue;
    // The first start fills the disk's cache and makes a profile.
    await startWindow();

    // The two take turns, so that a busy spell slows both.
    const [thoughts, starts]: [Thought[], number[]] = [[], []];
    for (let turn = 0; turn < Math.max(games, LEAST_STARTS); turn++) {
      starts.push(await startWindow());
      if (turn < games) thoughts.push(...(await thoughtsIn(game, players, FIRST_SEED + turn)));
    }

    const row = (name: string, chosen: Thought[], target: number): Measure => ({
      name: `${game.shortTitle}: ${name}, 95th percentile / an empty window starting`,
      unit: 'ms',
      value: slow(chosen.map(({ time }) => time)),
      base: median(starts),
      target,
      isSample: games < USUAL_GAMES,
      notes: [
        summaryOf(`in ${count(games, 'game')} of ${players} players`, chosen),
        ...[...Map.groupBy(chosen, ({ kind }) => kind)].flatMap(([kind, alike]) =>
          alike.length < chosen.length ? summaryOf(kind, alike) : [],
        ),
        `the median of ${starts.length} starts, from ${ms(Math.min(...starts))} to ${ms(Math.max(...starts))}`,
      ],
    });
    const { plans = [], others = [] } = Object.groupBy(thoughts, ({ kind }) => (kind === 'plan' ? 'plans' : 'others'));
    if (plans.length > 0) yield row("a side's plan", plans, MOST.plan);
    yield row(plans.length > 0 ? 'any other decision' : 'a decision', others, MOST.other);
  }
};
