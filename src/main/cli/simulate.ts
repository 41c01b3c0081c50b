import { Option, type Command } from 'commander';
import { censusTaker, type CensusReport } from '@engine/census';
import { Refusal } from '@engine/refusal';
import { simulate, type Levels, type Tally } from '@engine/simulation';
import { LEVELS, MAX_SEED, type Side } from '@shared/play';
import { count } from '@shared/words';
import { gameById } from '../games/registry';
import { playersOption, seedOption, setOption, setupFrom, wholeNumber, type SetupFlags } from './options';
import type { Terminal } from './terminal';

interface Flags extends Levels, SetupFlags {
  games: number;
  seed: number;
  census?: boolean;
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

const censusLines = ({ endings, features, unseen }: CensusReport) => [
  ...Object.entries(endings).map(
    ([ending, { games, rounds }]) =>
      `Ended by ${ending}: ${games}, in ${rounds.join(' / ')} rounds (least, quartiles, most)`,
  ),
  `Cards and abilities seen: ${features - unseen.length} of ${features}${unseen.length > 0 ? `, not ${unseen.join(' ')}` : ''}`,
];

export function addSimulate(program: Command, terminal: Terminal): void {
  program
    .command('simulate')
    .description('play bots against each other and count the wins')
    .argument('<GAME>', 'trench-run or battle-monopoly')
    .requiredOption('--games <N>', 'how many games to play', wholeNumber(1, MAX_SEED))
    .addOption(seedOption('game i, counted from 0, uses seed S + i'))
    .addOption(levelOption('rebels'))
    .addOption(levelOption('imperials'))
    .addOption(playersOption())
    .addOption(setOption())
    .option('--census', 'also report how the games ended, and which cards and abilities never came up')
    .option('--json', 'print one line of JSON')
    .action(async (id: string, { games, seed, json, census, rebels, imperials, ...flags }: Flags) => {
      const game = gameById(id);
      const [setup, levels] = [setupFrom(game, flags), { rebels, imperials }];
      if (seed + games - 1 > MAX_SEED) throw new Refusal(`The last game's seed would be above ${MAX_SEED}.`);
      if (census && !game.census) throw new Refusal(`The ${game.title} has no census.`);
      const taker = census && game.census ? censusTaker(game.census) : undefined;
      const onFailure = (failed: number, cause: string) => terminal.fail(`seed ${failed} failed: ${cause}`);
      const tally = simulate({ game, setup, seed, games, levels }, onFailure, taker?.watch);
      const report = taker?.report();
      const lines = [summary(game.title, levels, tally), ...(report ? censusLines(report) : [])];
      await terminal.print(json ? JSON.stringify({ ...tally, census: report }) : lines.join('\n'));
    });
}
