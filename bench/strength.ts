// How often ace beats the weaker levels, and how cleanly it flies meanwhile.
import type { Game } from '@engine/game';
import { SIDES, type Level, type Side } from '@shared/play';
import { capitalised } from '@shared/words';
import { percent } from '../src/main/cli/summary';
import { battleMonopoly } from '../src/main/games/battle-monopoly';
import { dogfight, trenchRun } from '../src/main/games/x-wing';
import { bumpsBy, lossesOf, strikesBy } from './flying';
import { failuresIn, inTurns, playGames, sizeOf, winsOf, type BenchGame } from './games';
import type { Bench, BenchFlags, Measure } from './measure';
import { mirrorMatch } from './missions';

const GAMES = 200;

interface Table {
  name: string;
  setupAt(index: number): unknown;
}

const tableFor = (game: Game, players: number): Table => ({
  name: `${game.shortTitle}, ${players} players`,
  setupAt: () => game.defaultSetup(players),
});

/** One game's rows. Each is played on the same seeds. */
class Contest {
  readonly played: BenchGame[] = [];
  readonly isSample: boolean;
  private readonly games: number;

  constructor(
    readonly game: Game,
    private readonly flags: BenchFlags,
  ) {
    ({ count: this.games, isSample: this.isSample } = sizeOf(flags, GAMES, GAMES));
  }

  async play({ setupAt }: Table, strong: Level, weak: Level): Promise<BenchGame[]> {
    const played = await playGames(this.games, this.flags.workers, (index) => ({
      game: this.game.id,
      setup: setupAt(index),
      levels: inTurns(strong, weak, index),
    }));
    this.played.push(...played);
    return played;
  }

  /** Yields the row, and returns its games. */
  async *pairing(table: Table, strong: Level, weak: Level, atLeast: number): AsyncGenerator<Measure, BenchGame[]> {
    const played = await this.play(table, strong, weak);
    const { percent: value, words } = winsOf(strong, played, SIDES);
    const bySide = SIDES.map((side) => {
      const wins = winsOf(strong, played, [side]);
      return `as the ${capitalised(side)} ${percent(wins.rate.rate)}: ${wins.words}`;
    });
    const name = `${table.name}: ${strong} against ${weak}`;
    yield { name, unit: '% won', value, target: { atLeast }, isSample: this.isSample, notes: [words, ...bySide] };
    return played;
  }
}

/** A side may be the easier one, so ace is also set beside what veteran does there. */
function bettersVeteran(side: Side, againstAce: BenchGame[], againstItself: BenchGame[], isSample: boolean): Measure {
  const own = winsOf('veteran', againstItself, [side]);
  return {
    name: `ace against veteran as the ${capitalised(side)}`,
    unit: '% won',
    value: winsOf('ace', againstAce, [side]).percent,
    // Level is not better.
    target: { atLeast: own.percent + 100 / againstItself.length },
    isSample,
    notes: [`veteran against itself ${percent(own.rate.rate)}: ${own.words}`],
  };
}

async function* trenchRuns(contest: Contest): AsyncIterable<Measure> {
  const { played, isSample } = contest;
  const table = tableFor(trenchRun, 6);
  yield* contest.pairing(table, 'cadet', 'random', 85);
  yield* contest.pairing(table, 'ace', 'cadet', 92);
  const againstAce = yield* contest.pairing(table, 'ace', 'veteran', 68);
  const againstItself = await contest.play(table, 'veteran', 'veteran');
  for (const side of SIDES) yield bettersVeteran(side, againstAce, againstItself, isSample);
  for (const level of ['veteran', 'ace'] as const) yield lossesOf(level, played, isSample);
  yield bumpsBy('ace', played, isSample);
}

async function* dogfights(contest: Contest): AsyncIterable<Measure> {
  const played = yield* contest.pairing({ name: 'Dogfight, equal squads', setupAt: mirrorMatch }, 'ace', 'cadet', 85);
  yield bumpsBy('ace', played, contest.isSample);
  yield strikesBy('ace', played);
}

async function* monopolies(contest: Contest): AsyncIterable<Measure> {
  const [two, four] = [tableFor(battleMonopoly, 2), tableFor(battleMonopoly, 4)];
  yield* contest.pairing(four, 'cadet', 'random', 85);
  yield* contest.pairing(four, 'ace', 'cadet', 90);
  for (const table of [two, four]) yield* contest.pairing(table, 'ace', 'veteran', 60);
}

const CONTESTS: [Game, (contest: Contest) => AsyncIterable<Measure>][] = [
  [trenchRun, trenchRuns],
  [dogfight, dogfights],
  [battleMonopoly, monopolies],
];

export const strength: Bench = async function* (_folder, flags) {
  for (const [game, rowsOf] of CONTESTS) {
    if (flags.only && flags.only !== game.id) continue;
    const contest = new Contest(game, flags);
    yield* rowsOf(contest);
    yield* failuresIn(contest.played);
  }
};
