// What the benches of whole games share.
import { wilson } from '@engine/statistics';
import type { Level, Side } from '@shared/play';
import { interval } from '../src/main/cli/summary';
import { emptyLog, type FlightLog } from './flight-log';
import path from 'node:path';
import type { GameRecord, Levels } from '@engine/simulation';
import { lostGame, type GameTask } from '../src/main/cli/game-task';
import { runBatch } from '../src/main/cli/pool';
import { Progress } from '../src/main/cli/progress';
import type { BenchFlags, Measure } from './measure';
import type { ShipLoss } from './ship-losses';

/** Bots and maps are tuned only on seeds below this. */
export const FIRST_SEED = 1_000_000;

const ENOUGH_GAMES = 400;

export function sizeOf({ long, games }: BenchFlags, sample: number) {
  const count = games ?? (long ? ENOUGH_GAMES : sample);
  return { count, isSample: count < ENOUGH_GAMES };
}

export interface BenchGame {
  record: GameRecord;
  levels: Levels;
  losses: ShipLoss[];
  flying: FlightLog;
}

export interface BenchTask extends GameTask {
  /** The bots are not shown the asteroids. */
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
        flying: emptyLog(),
      }),
      onFinished: () => progress.advance(),
      onOutcome: (game) => played.push(game),
    },
  ).finally(() => progress.stop());
  return played;
}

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
