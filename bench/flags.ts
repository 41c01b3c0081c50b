import { Command, Option } from 'commander';
import { wholeNumber, workersOption } from '../src/main/cli/options';
import { FIRST_SEED, GAME_IDS } from './games';
import type { BenchFlags } from './measure';

/** Bad input or `--help` prints its message and throws a `CommanderError`. */
export function readArguments(args: string[], benches: string[]): { names: string[]; flags: BenchFlags } {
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
