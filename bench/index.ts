// Every bench, and the command that runs them. To add one, list it here.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber, workersOption } from '../src/main/cli/options';
import { GAME_IDS } from '../src/main/games/registry';
import { click } from './app/click';
import { frameRate } from './app/frame-rate';
import { idle } from './app/idle';
import { manyGames, memory } from './app/memory';
import { open } from './app/open';
import { start } from './app/start';
import { balance } from './balance';
import { challenges } from './challenges';
import { gameLength } from './game-length';
import { FIRST_SEED } from './games';
import { guests } from './guests';
import { lengths } from './lengths';
import { listing } from './listing';
import type { Bench, BenchFlags } from './measure';
import { planning } from './planning';
import { report } from './report';
import { review } from './review';
import { scenarios } from './scenarios';
import { strength } from './strength';
import { throughput } from './throughput';

const BENCHES: Record<string, Bench> = {
  start,
  open,
  memory,
  'frame-rate': frameRate,
  click,
  idle,
  'many-games': manyGames,
  guests,
  'game-length': gameLength,
  lengths,
  listing,
  strength,
  review,
  scenarios,
  challenges,
  planning,
  balance,
  throughput,
};

/** Bad input or `--help` prints its message and throws a `CommanderError`. */
function readArguments(args: string[], benches: string[]): { names: string[]; flags: BenchFlags } {
  const command = new Command('npm run bench --')
    .argument('[BENCH...]', `any of ${benches.join(', ')} (default: all)`)
    .option('--long', 'play enough games to judge the win rates, and take more samples of the window', false)
    .option('--games <N>', "games a row, in place of the bench's own number", wholeNumber(1, FIRST_SEED))
    .addOption(
      new Option('--only <GAME>', "keep to one game's rows, in the benches that have rows for each").choices(GAME_IDS),
    )
    .addOption(workersOption())
    .exitOverride()
    .parse(args, { from: 'user' });
  const unknown = command.args.find((name) => !benches.includes(name));
  if (unknown !== undefined) command.error(`There is no bench "${unknown}". The benches are: ${benches.join(', ')}.`);
  return { names: command.args, flags: command.opts<BenchFlags>() };
}

/** Runs those named, or all. Gives whether every target holds. */
export async function runBenches(args: string[], scratch: string): Promise<boolean> {
  const { names, flags } = readArguments(args, Object.keys(BENCHES));
  console.log(
    `${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, ${os.type()}, Node ${process.versions.node}`,
  );
  let [allHold, hasSamples] = [true, false];
  for (const [name, bench] of Object.entries(BENCHES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n${name}`);
    for await (const measure of bench(fs.mkdtempSync(path.join(scratch, name)), flags)) {
      const { lines, passes } = report(measure);
      console.log(lines.join('\n'));
      allHold &&= passes;
      hasSamples ||= Boolean(measure.isSample);
    }
  }
  if (hasSamples) console.log('\nSome targets were not judged. Use --long, without --games, to judge them.');
  return allHold;
}
