// Which side the presets favour when ace plays both, with a table for the docs.
import type { Game } from '@engine/game';
import { tallyOf, type Tally } from '@engine/simulation';
import { count } from '@shared/words';
import { interval, percent } from '../src/main/cli/summary';
import { battleMonopoly } from '../src/main/games/battle-monopoly';
import { trenchRun } from '../src/main/games/x-wing';
import { failuresIn, playGames, sizeOf } from './games';
import type { Bench, BenchFlags, Measure } from './measure';

const SAMPLE = 2;
const FAIR = { atLeast: 35, atMost: 65 };

interface Preset {
  label: string;
  setup: unknown;
  target?: Measure['target'];
}

const trenchPresets: Preset[] = [
  { label: '3 a side', setup: trenchRun.defaultSetup(6), target: FAIR },
  { label: '3 a side, hard turrets', setup: trenchRun.defaultSetup(6, { hardTurrets: true }) },
  { label: '2 a side', setup: trenchRun.defaultSetup(4) },
  { label: '4 a side', setup: trenchRun.defaultSetup(8) },
];

const monopolyPresets = [2, 4, 8].map((players) => ({
  label: `${players} players`,
  setup: battleMonopoly.defaultSetup(players),
}));

function markdownOf(rows: [Preset, Tally][]): string {
  const endings = [...new Set(rows.flatMap(([, tally]) => Object.keys(tally.endings)))].sort();
  const head = [
    'Preset',
    'Games',
    'Rebel wins',
    '95% interval',
    'Draws',
    ...endings.map((ending) => `\`${ending}\``),
    'Rounds: least, quartiles, most',
  ];
  const body = rows.map(([{ label }, { games, wins, rates, rounds, endings: ended }]) => [
    label,
    games,
    percent(rates.rebels.rate),
    interval(rates.rebels),
    wins.draw,
    ...endings.map((ending) => ended[ending]?.games ?? 0),
    rounds.join(' / '),
  ]);
  const line = (cells: unknown[]) => `| ${cells.join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...body.map(line)].join('\n');
}

async function* survey(game: Game, presets: Preset[], flags: BenchFlags): AsyncIterable<Measure> {
  if (flags.only && flags.only !== game.id) return;
  const { count: games, isSample } = sizeOf(flags, SAMPLE);
  const rows: [Preset, Tally][] = [];
  for (const preset of presets) {
    const began = performance.now();
    const played = await playGames(games, flags.workers, () => ({
      game: game.id,
      setup: preset.setup,
      levels: { rebels: 'ace', imperials: 'ace' },
    }));
    const tally = tallyOf(
      played.map(({ record }) => record),
      performance.now() - began,
    );
    rows.push([preset, tally]);
    yield {
      name: `${game.shortTitle}, ${preset.label}: the Rebels`,
      unit: '% won',
      value: (100 * tally.wins.rebels) / games,
      target: preset.target,
      isSample,
      notes: [`${count(games, 'game')} in ${tally.seconds.toFixed(0)} s, 95% interval ${interval(tally.rates.rebels)}`],
    };
    yield* failuresIn(played);
  }
  console.log(`\n${markdownOf(rows)}\n`);
}

export const balance: Bench = async function* (_folder, flags) {
  yield* survey(trenchRun, trenchPresets, flags);
  yield* survey(battleMonopoly, monopolyPresets, flags);
};
