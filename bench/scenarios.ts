// How well the computer flies a dogfight among asteroids, and how often it meets each kind of objective or stops it.
import { fiveNumbers } from '@engine/statistics';
import { SIDES, type Level } from '@shared/play';
import { dogfight, scenarioGame } from '../src/main/games/x-wing';
import { strikesBy } from './flying';
import { failuresIn, inTurns, playGames, sizeOf, winsOf, type BenchGame } from './games';
import type { Bench, BenchFlags, Bounds, Measure } from './measure';
import { MISSIONS, mirrorMatch } from './missions';

const SAMPLE = 4;
/** A game has dozens of moves, so rates of them need fewer games. Objectives differ by so much that they do too. */
const [FEWER_FOR_MOVES, FEWER_FOR_OBJECTIVES] = [10, 5];

async function* dogfights(flags: BenchFlags): AsyncIterable<Measure> {
  const { count: games, isSample } = sizeOf(flags, SAMPLE);
  const everyGame: BenchGame[] = [];
  const play = (amount: number, strong: Level, weak: Level, isBlind = false) =>
    playGames(amount, flags.workers, (index) => ({
      game: dogfight.id,
      // With fewer games than there are squads' pairs, each squad still flies.
      setup: mirrorMatch(strong === weak ? 2 * index : index),
      levels: inTurns(strong, weak, index),
      isBlind,
    }));

  // `strength` has ace's dogfights.
  const pairings: [Level, Level, Bounds?][] = [
    ['cadet', 'random', { atLeast: 95 }],
    ['veteran', 'cadet'],
  ];
  for (const [strong, weak, target] of pairings) {
    const played = await play(games, strong, weak);
    everyGame.push(...played);
    const { percent, words } = winsOf(strong, played, SIDES);
    const rounds = fiveNumbers(played.flatMap(({ record }) => ('rounds' in record ? record.rounds : [])));
    const notes = [words, `rounds: least, quartiles, most: ${rounds.join(', ')}`];
    yield { name: `Dogfight: ${strong} against ${weak}`, unit: '% won', value: percent, target, isSample, notes };
  }
  for (const level of ['random', 'cadet', 'veteran'] as const) yield strikesBy(level, everyGame);
  const blind = await play(Math.ceil(games / FEWER_FOR_MOVES), 'cadet', 'cadet', true);
  yield strikesBy('cadet', blind, 'cadet blind to them');
  yield* failuresIn([...everyGame, ...blind]);
}

async function* objectives(flags: BenchFlags): AsyncIterable<Measure> {
  const games = Math.ceil(sizeOf(flags, SAMPLE).count / FEWER_FOR_OBJECTIVES);
  const pairings: [Level, Level][] = [
    ['random', 'cadet'],
    ['cadet', 'cadet'],
    ['ace', 'cadet'],
    ['cadet', 'random'],
  ];
  for (const [type, setup] of Object.entries(MISSIONS)) {
    for (const [rebels, imperials] of pairings) {
      const levels = { rebels, imperials };
      const played = await playGames(games, flags.workers, () => ({ game: scenarioGame.id, setup, levels }));
      const { percent, words } = winsOf(rebels, played, ['rebels']);
      yield {
        name: `Objective ${type}: ${rebels} against ${imperials}`,
        unit: '% met',
        value: percent,
        notes: [words],
      };
      yield* failuresIn(played);
    }
  }
}

export const scenarios: Bench = async function* (_folder, flags) {
  if (!flags.only || flags.only === dogfight.id) yield* dogfights(flags);
  if (!flags.only || flags.only === scenarioGame.id) yield* objectives(flags);
};
