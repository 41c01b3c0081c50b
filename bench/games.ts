// What the benches of whole games share.
import path from 'node:path';
import type { GameRecord, Levels } from '@engine/simulation';
import { wilson } from '@engine/statistics';
import type { Level, Side } from '@shared/play';
import { lostGame, type GameTask } from '../src/main/cli/game-task';
import { runBatch } from '../src/main/cli/pool';
import { Progress } from '../src/main/cli/progress';
import { interval } from '../src/main/cli/summary';
import type { Bump } from './bumps';
import { emptyLog, type FlightLog } from './flight-log';
import { emptyForecast, type Forecast } from './forecasts';
import type { BenchFlags, Measure } from './measure';
import type { ShipLoss } from './ship-losses';

/** Bots and maps are tuned only on seeds below this. */
export const FIRST_SEED = 1_000_000;

const LONG_GAMES = 400;

/** Fewer games than `enough` are a sample. */
export function sizeOf({ long, games }: BenchFlags, usual: number, enough = LONG_GAMES) {
  const count = games ?? (long ? LONG_GAMES : usual);
  return { count, isSample: count < enough };
}

export interface BenchGame {
  record: GameRecord;
  levels: Levels;
  losses: ShipLoss[];
  bumps: Bump[];
  flying: FlightLog;
  forecast: Forecast;
}

export interface BenchTask extends GameTask {
  /** `cadet` is not shown the asteroids. */
  isBlind?: boolean;
}

/** Game i is played on seed `FIRST_SEED + i`. */
export async function playGames(count: number, workers: number, gameAt: (index: number) => Omit<BenchTask, 'seed'>) {
  // run.mjs builds it beside the benches.
  const script = path.join(import.meta.dirname, 'game-worker.mjs');
  const played: BenchGame[] = [];
  const progress = new Progress(process.stderr, count);
  await runBatch<BenchTask, BenchGame>(
    { script, workers },
    {
      count,
      taskAt: (index) => ({ ...gameAt(index), seed: FIRST_SEED + index }),
      outcomeOfLost: (task, cause) => ({
        ...lostGame(task, cause),
        levels: task.levels,
        losses: [],
        bumps: [],
        flying: emptyLog(),
        forecast: emptyForecast(),
      }),
      onFinished: () => progress.advance(),
      onOutcome: (game) => played.push(game),
    },
  ).finally(() => progress.stop());
  return played;
}

/** The first level takes the Rebels in even games, and the Imperials in odd ones. */
export const inTurns = (one: Level, other: Level, index: number): Levels =>
  index % 2 === 0 ? { rebels: one, imperials: other } : { rebels: other, imperials: one };

export const pairingOf = ({ rebels, imperials }: Levels): string => `${rebels} Rebels against ${imperials} Imperials`;

/** Gives a row that fails the run if any game failed. An unfinished game counts, since the bots should end every one. */
export function failuresIn(played: BenchGame[]): Measure[] {
  const notes = played.flatMap(({ record, levels }) => {
    if ('winner' in record) return [];
    return `seed ${record.seed}, ${pairingOf(levels)}: ${'failure' in record ? record.failure : record.unfinished}`;
  });
  return notes.length > 0 ? [{ name: 'Games that failed', unit: 'games', value: notes.length, target: 0, notes }] : [];
}

/** A draw or a failed game is not a win. */
export function winsOf(level: Level, played: BenchGame[], sides: readonly Side[]) {
  const seated = sides.flatMap((side) =>
    played
      .filter(({ levels }) => levels[side] === level)
      .map(({ record }) => 'winner' in record && record.winner === side),
  );
  const wins = seated.filter(Boolean).length;
  const rate = wilson(wins, seated.length);
  return {
    percent: (100 * wins) / seated.length,
    words: `${wins} of ${seated.length}, 95% interval ${interval(rate)}`,
    rate,
  };
}

/** The games whose speeds have targets. */
export const MAIN_GAMES = ['trench-run', 'battle-monopoly'];
