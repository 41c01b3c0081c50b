// How often each level beats a weaker one, and whether the strong levels ever fly off the table or into the wall.
import type { Game } from '@engine/game';
import { SIDES, type Level } from '@shared/play';
import { capitalised, count } from '@shared/words';
import { percent } from '../src/main/cli/summary';
import { battleMonopoly } from '../src/main/games/battle-monopoly';
import { trenchRun } from '../src/main/games/x-wing';
import { failuresIn, pairingOf, playGames, sizeOf, winsOf, type BenchGame } from './games';
import type { Bench, BenchFlags, Bounds, Measure } from './measure';
import { CAUSES, hadAnotherChoice } from './ship-losses';

const SAMPLE = 6;
const CONTESTS: { game: Game; players: number; aceWins: number }[] = [
  { game: trenchRun, players: 6, aceWins: 75 },
  { game: battleMonopoly, players: 4, aceWins: 65 },
];

function lossesOf(level: Level, played: BenchGame[], isSample: boolean): Measure {
  const games = played.filter(({ levels }) => SIDES.some((side) => levels[side] === level));
  const losses = games.flatMap(({ record: { seed }, levels, losses: all }) =>
    all.filter(({ side }) => levels[side] === level).map((loss) => ({ ...loss, seed, levels })),
  );
  const avoidable = losses.filter(hadAnotherChoice);
  const byCause = Object.entries(CAUSES).map(
    ([cause, words]) => `${losses.filter((loss) => loss.cause === cause).length} ${words}`,
  );
  return {
    name: `${level} ships lost to the edge or the wall with another choice`,
    unit: 'ships',
    value: avoidable.length,
    target: 0,
    // However few the games, one such loss is a miss.
    isSample: isSample && avoidable.length === 0,
    notes: [
      `${losses.length} lost in ${count(games.length, 'game')}: ${byCause.join(', ')}`,
      ...[...avoidable, ...losses.filter(({ cause }) => cause === 'edgeForced')].map(
        ({ seed, levels, ship, round, cause }) =>
          `seed ${seed}, ${pairingOf(levels)}: ${ship} in round ${round}, ${CAUSES[cause]}`,
      ),
    ],
  };
}

async function* contest({ game, players, aceWins }: (typeof CONTESTS)[number], flags: BenchFlags) {
  const { count: games, isSample } = sizeOf(flags, SAMPLE);
  const setup = game.defaultSetup(players);
  const everyGame: BenchGame[][] = [];

  async function pairing(strong: Level, weak: Level, target?: Bounds): Promise<Measure> {
    const played = await playGames(games, flags.workers, (index) => ({
      game: game.id,
      setup,
      levels: index % 2 === 0 ? { rebels: strong, imperials: weak } : { rebels: weak, imperials: strong },
    }));
    everyGame.push(played);
    const overall = winsOf(strong, played, SIDES);
    const bySide = SIDES.map((side) => {
      const { rate, words } = winsOf(strong, played, [side]);
      return `as the ${capitalised(side)} ${percent(rate.rate)}: ${words}`;
    });
    const name = `${game.shortTitle}, ${players / 2} seats a side: ${strong} against ${weak}`;
    return { name, unit: '% won', value: overall.percent, target, isSample, notes: [overall.words, ...bySide] };
  }

  yield await pairing('cadet', 'random', { atLeast: 85 });
  const ace = await pairing('ace', 'cadet', { atLeast: aceWins });
  yield ace;
  yield await pairing('veteran', 'cadet', { atLeast: 50, atMost: ace.value });
  yield await pairing('ace', 'veteran');
  if (game.id === trenchRun.id) {
    for (const level of ['veteran', 'ace'] as const) yield lossesOf(level, everyGame.flat(), isSample);
  }
  yield* failuresIn(everyGame.flat());
}

export const strength: Bench = async function* (_folder, flags) {
  for (const each of CONTESTS) if (!flags.only || flags.only === each.game.id) yield* contest(each, flags);
};
