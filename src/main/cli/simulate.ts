import { Option, type Command } from 'commander';
import { Refusal } from '@engine/refusal';
import { simulate, type Levels, type Tally } from '@engine/simulation';
import { LEVELS, MAX_SEED, type Side } from '@shared/play';
import { count } from '@shared/words';
import { gameById } from '../games/registry';
import { playersOption, seedOption, wholeNumber } from './options';
import type { Terminal } from './terminal';

interface Flags extends Levels {
  games: number;
  seed: number;
  players?: number;
  json?: boolean;
}

const levelOption = (side: Side) =>
  new Option(`--${side} <LEVEL>`, `the bot that plays the ${side}`).choices(LEVELS).default('cadet');

function summary(title: string, levels: Levels, { games, wins, meanRounds, decisions, seconds, failures }: Tally) {
  const share = (part: number) => `${part} (${((100 * part) / games).toFixed(1)}%)`;
  return [
    `${title}: ${count(games, 'game')}, ${levels.rebels} Rebels against ${levels.imperials} Imperials`,
    `Rebel wins     ${share(wins.rebels)}`,
    `Imperial wins  ${share(wins.imperials)}`,
    `Draws          ${share(wins.draw)}`,
    `Failures       ${share(failures)}`,
    `${meanRounds.toFixed(1)} rounds a game, ${count(decisions, 'decision')} in ${seconds.toFixed(1)} s`,
  ].join('\n');
}

export function addSimulate(program: Command, terminal: Terminal): void {
  program
    .command('simulate')
    .description('play bots against each other and count the wins')
    .argument('<GAME>', 'such as trench-run')
    .requiredOption('--games <N>', 'how many games to play', wholeNumber(1, MAX_SEED))
    .addOption(seedOption('game i, counted from 0, uses seed S + i'))
    .addOption(levelOption('rebels'))
    .addOption(levelOption('imperials'))
    .addOption(playersOption())
    .option('--json', 'print one line of JSON')
    .action(async (id: string, { games, seed, players, json, rebels, imperials }: Flags) => {
      const game = gameById(id);
      const [setup, levels] = [game.defaultSetup(players), { rebels, imperials }];
      if (seed + games - 1 > MAX_SEED) throw new Refusal(`The last game's seed would be above ${MAX_SEED}.`);
      const tally = simulate({ game, setup, seed, games, levels }, (failed, cause) =>
        terminal.fail(`seed ${failed} failed: ${cause}`),
      );
      await terminal.print(json ? JSON.stringify(tally) : summary(game.title, levels, tally));
    });
}
