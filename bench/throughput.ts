// Decisions a second in random games, against a bare chart's events a second.
import path from 'node:path';
import { Piscina } from 'piscina';
import { gameById } from '../src/main/games/registry';
import { FIRST_SEED, MAIN_GAMES, sizeOf } from './games';
import { median, type Bench, type Measure } from './measure';
import type { Run, Timing } from './throughput-worker';

const TARGETS: Record<string, number> = { 'trench-run': 0.13, 'battle-monopoly': 0.22 };
/** For a game that is measured only when it is asked for. */
const OTHER_TARGET = 0.05;

const RUNS = 5;
const EVENTS = 150_000;
const SAMPLE_GAMES = 50;
/** Not counted. The compiler is still at work on the rules for about this many. */
const WARM_UP_GAMES = 100;

/** Each side has a thread to itself, or the games' charts would slow XState down for the bare one. */
async function alternate(game: string, games: number) {
  // run.mjs builds it beside the benches.
  const filename = path.join(import.meta.dirname, 'throughput-worker.mjs');
  const thread = () => new Piscina<Run, Timing>({ filename, minThreads: 1, maxThreads: 1 });
  const [chart, table] = [thread(), thread()];
  const runs: { bare: Timing; played: Timing }[] = [];
  try {
    await chart.run({ events: EVENTS });
    await table.run({ game, firstSeed: FIRST_SEED + RUNS * games, games: WARM_UP_GAMES });
    for (let run = 0; run < RUNS; run++) {
      const bare = await chart.run({ events: EVENTS });
      runs.push({ bare, played: await table.run({ game, firstSeed: FIRST_SEED + run * games, games }) });
    }
  } finally {
    await Promise.all([chart.destroy(), table.destroy()]);
  }
  return runs;
}

const rateOf = ({ count, seconds }: Timing) => count / seconds;

export const throughput: Bench = async function* (_folder, flags): AsyncIterable<Measure> {
  const { count, isSample } = sizeOf(flags, SAMPLE_GAMES);
  const games = Math.ceil(count / RUNS);
  for (const id of flags.only ? [flags.only] : MAIN_GAMES) {
    const { shortTitle } = gameById(id);
    const runs = await alternate(id, games);
    const ratios = runs.map(({ bare, played }) => (rateOf(played) / rateOf(bare)).toFixed(3));
    yield {
      name: `${shortTitle}: decisions / a bare chart's events`,
      unit: 'a second',
      value: median(runs.map(({ played }) => rateOf(played))),
      base: median(runs.map(({ bare }) => rateOf(bare))),
      target: { atLeast: TARGETS[id] ?? OTHER_TARGET },
      isSample,
      notes: [`${RUNS} runs of ${games} games, with ratios ${ratios.join(', ')}`],
    };
    const value = median(runs.map(({ played }) => games / played.seconds));
    yield { name: `${shortTitle}: random games`, unit: 'a second', value };
  }
};
