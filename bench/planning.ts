// How long ace takes to set a whole side's dials, against the start of an empty window.
import type { Game } from '@engine/game';
import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { quantiles } from '@engine/statistics';
import { MAX_SEATS } from '@shared/x-wing/setup';
import { count } from '@shared/words';
import { gameById } from '../src/main/games/registry';
import { emptyWindow } from './app/empty-window';
import { FIRST_SEED } from './games';
import { median, type Bench } from './measure';

const game = gameById('trench-run');

/** A game gives up to 20 plans, and a 95th percentile needs many. */
const [USUAL_GAMES, LONG_GAMES] = [5, 25];
const LEAST_STARTS = 7;
const botMemory = {};

/** For each side in each round, the milliseconds of all its `plan` decisions. */
function planningTimes(seed: number): number[] {
  const times = new Map<string, number>();
  const ace: Game['bots']['ace'] = {
    ...game.bots.ace,
    choose(briefing) {
      const began = performance.now();
      const move = game.bots.ace.choose(briefing);
      const spent = performance.now() - began;
      if (briefing.decision.kind === 'plan') {
        const plan = `${game.round(match.position.state)} ${match.seat(briefing.decision.seat).side}`;
        times.set(plan, (times.get(plan) ?? 0) + spent);
      }
      return move;
    },
  };
  const match = new Match({
    game: { ...game, bots: { ...game.bots, ace } },
    setup: game.defaultSetup(2 * MAX_SEATS),
    seed,
    botMemory,
  });
  playOut(match, { rebels: 'ace', imperials: 'ace' });
  return [...times.values()];
}

export const planning: Bench = async function* (folder, { long, only, games = long ? LONG_GAMES : USUAL_GAMES }) {
  if (only && only !== game.id) return;
  const startWindow = emptyWindow(folder);
  // The first start fills the disk's cache and makes a profile.
  await startWindow();

  // The two take turns, so that a busy spell slows both.
  const [plans, starts]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < Math.max(games, LEAST_STARTS); turn++) {
    starts.push(await startWindow());
    if (turn < games) plans.push(...planningTimes(FIRST_SEED + turn));
  }

  const [usual, slow, slowest] = quantiles(plans, [0.5, 0.95, 1]) as [number, number, number];
  const ms = (time: number) => `${time.toFixed(0)} ms`;
  yield {
    name: 'ace planning a side, 95th percentile / an empty window starting',
    unit: 'ms',
    value: slow,
    base: median(starts),
    target: 1,
    isSample: games < USUAL_GAMES,
    notes: [
      `${plans.length} plans in ${count(games, 'game')} of ${MAX_SEATS} seats a side: median ${ms(usual)}, longest ${ms(slowest)}`,
      `the median of ${starts.length} starts, from ${ms(Math.min(...starts))} to ${ms(Math.max(...starts))}`,
    ],
  };
};
