import { Option, type Command } from 'commander';
import { Refusal } from '@engine/refusal';
import { tallyOf, type GameRecord, type Levels } from '@engine/simulation';
import { LEVELS, MAX_SEED, SIDES, type Side } from '@shared/play';
import { gameById, ownTitleIn } from '../games/registry';
import { lostGame, playTask, type GameOutcome, type GameTask } from './game-task';
import { seedOption, wholeNumber, workersOption } from './options';
import { runBatch, runBatchHere, type Batch } from './pool';
import { Progress } from './progress';
import { gameCommand, gameFrom, untimedSetupFrom, type SetupFlags } from './setup';
import { censusLine, summaryLines } from './summary';
import type { Terminal } from './terminal';

interface Flags extends Levels, SetupFlags {
  games: number;
  seed: number;
  workers: number;
  census?: boolean;
  quiet?: boolean;
  json?: boolean;
}

/** Enough for a first look, and over in seconds. */
const USUAL_GAMES = 20;

const levelOption = (side: Side) =>
  new Option(`--${side} <LEVEL>`, `the bot that plays the ${side}`).choices(LEVELS).default('cadet');

/** Plays `first`, and the same game on each seed after it. */
async function playAll(first: GameTask, { games, workers, quiet }: Flags, terminal: Terminal, script?: string) {
  const began = performance.now();
  const progress = quiet ? undefined : new Progress(terminal.stderr, games);
  const records: GameRecord[] = [];
  let unseen = gameById(first.game).census?.features ?? [];
  const batch: Batch<GameTask, GameOutcome> = {
    count: games,
    taskAt: (index) => ({ ...first, seed: first.seed + index }),
    outcomeOfLost: lostGame,
    onFinished: () => progress?.advance(),
    onOutcome({ record, seen }) {
      records.push(record);
      unseen = unseen.filter((feature) => !seen?.has(feature));
      if ('winner' in record) return;
      progress?.erase();
      if ('failure' in record) terminal.fail(`seed ${record.seed} failed: ${record.failure}`);
      else terminal.stderr.write(`seed ${record.seed} is unfinished: ${record.unfinished}\n`);
    },
  };
  try {
    if (script) await runBatch({ script, workers }, batch);
    else runBatchHere(playTask, batch);
  } finally {
    progress?.stop();
  }
  return { tally: tallyOf(records, performance.now() - began), unseen };
}

export function addSimulate(program: Command, terminal: Terminal, workerScript?: string): void {
  gameCommand(program, 'simulate', [
    new Option('--games <N>', 'how many games to play').argParser(wholeNumber(1, MAX_SEED)).default(USUAL_GAMES),
    seedOption('game i, counted from 0, uses seed S + i').default(1),
    ...SIDES.map(levelOption),
  ])
    .description('play bots against each other, and report the wins, the endings and the lengths')
    .addOption(workersOption())
    .option('--census', 'also report which cards and abilities never came up')
    .option('--quiet', 'show no progress')
    .option('--json', 'print one line of JSON')
    .action(async (id: string | undefined, flags: Flags) => {
      const { games, seed, json, census, rebels, imperials } = flags;
      const game = gameFrom(id, flags);
      const [setup, levels] = [untimedSetupFrom(game, flags), { rebels, imperials }];
      if (seed + games - 1 > MAX_SEED) throw new Refusal(`The last game's seed would be above ${MAX_SEED}.`);
      if (census && !game.census) throw new Refusal(`The ${game.title} has no census.`);

      const { tally, unseen } = await playAll(
        { game: game.id, setup, seed, levels, census },
        flags,
        terminal,
        workerScript,
      );
      const report =
        census && game.census ? { endings: tally.endings, features: game.census.features.length, unseen } : undefined;
      const lines = [
        ...summaryLines(ownTitleIn(setup) ?? game.title, levels, tally),
        ...(report ? [censusLine(report)] : []),
      ];
      await terminal.print(json ? JSON.stringify({ ...tally, census: report }) : lines.join('\n'));
    });
}
