// Which side each size of the Trench Run favours between equals, with a table for the docs and the set-up screen's lean.
import { tallyOf, type Tally } from '@engine/simulation';
import type { Level } from '@shared/play';
import { count } from '@shared/words';
import { QUICK_SEATS } from '@shared/x-wing/setup';
import { interval, percent } from '../src/main/cli/summary';
import { trenchRun as game } from '../src/main/games/x-wing';
import { failuresIn, playGames, sizeOf } from './games';
import type { Bench, Measure } from './measure';

const SAMPLE = 2;
const FAIR = { atLeast: 40, atMost: 60 };

interface Preset {
  label: string;
  seats: number;
  level: Level;
  target?: Measure['target'];
}

/** A new player is taken to be as good as `cadet`, so the quick game is one between cadets, on whichever side. */
const presets = (['ace', 'cadet'] as const).flatMap((level) =>
  [2, 3, 4].map((seats): Preset => {
    const isQuick = level === 'cadet' && seats === QUICK_SEATS;
    const label = `${seats} a side between ${level}s${isQuick ? ' (the quick game)' : ''}`;
    return { label, seats, level, target: level === 'ace' || isQuick ? FAIR : undefined };
  }),
);

function markdownOf(rows: [Preset, Tally][]): string {
  const endings = [...new Set(rows.flatMap(([, tally]) => Object.keys(tally.endings)))].sort();
  const head = [
    'Preset',
    'Games',
    'Rebel wins',
    '95% interval',
    ...endings.map((ending) => `\`${ending}\``),
    'Rounds: least, quartiles, most',
  ];
  const body = rows.map(([{ label }, { games, rates, rounds, endings: ended }]) => [
    label,
    games,
    percent(rates.rebels.rate),
    interval(rates.rebels),
    ...endings.map((ending) => ended[ending]?.games ?? 0),
    rounds.join(' / '),
  ]);
  const line = (cells: unknown[]) => `| ${cells.join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...body.map(line)].join('\n');
}

export const balance: Bench = async function* (_folder, flags) {
  if (flags.only && flags.only !== game.id) return;
  const { count: games, isSample } = sizeOf(flags, SAMPLE);
  const rows: [Preset, Tally][] = [];
  for (const preset of presets) {
    const began = performance.now();
    const played = await playGames(games, flags.workers, () => ({
      game: game.id,
      setup: game.defaultSetup(2 * preset.seats),
      levels: { rebels: preset.level, imperials: preset.level },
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
};
