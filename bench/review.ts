// Whether the chances that a review shows are honest, in games between veterans on unseen seeds.
import type { Game } from '@engine/game';
import { battleMonopoly } from '../src/main/games/battle-monopoly';
import { dogfight, trenchRun } from '../src/main/games/x-wing';
import { outcomeOf, outlookOf, teamsOf, type Outlook } from '../src/main/review/chances';
import type { Forecast } from './forecasts';
import { FIRST_SEED, failuresIn, playGames, sizeOf } from './games';
import { honestyOf, type Claim } from './honesty';
import type { Bench } from './measure';

const GAMES = 200;

/** Each game's tables, which take turns. */
const TABLES: [Game, () => unknown[]][] = [
  [trenchRun, () => [4, 6, 8].map((players) => trenchRun.defaultSetup(players))],
  [dogfight, () => [dogfight.defaultSetup(), dogfight.defaultSetup(2, { squads: 'random' })]],
  [battleMonopoly, () => [2, 4].map((players) => battleMonopoly.defaultSetup(players))],
];

/** What the review's graph shows as each round begins, beside its last point. */
export function claimsIn(forecasts: Forecast[], sidesWin: boolean) {
  const linesOf = (pick: (outlook: Outlook) => Record<string, number>) =>
    forecasts.flatMap(({ seats, rounds, winners }, game) => {
      const teams = teamsOf(seats, sidesWin);
      const outcome = pick(outcomeOf(teams, { seats: winners }));
      return rounds.flatMap(({ chances }) =>
        Object.entries(pick(outlookOf(teams, chances))).map(([line, chance]): Claim => ({
          game,
          line: `${line} of ${seats.length}`,
          chance,
          won: outcome[line] ?? 0,
        })),
      );
    });
  return { rebels: linesOf(({ rebels }) => ({ rebels })), players: linesOf(({ seats }) => seats) };
}

export const review: Bench = async function* (_folder, flags) {
  const { count, isSample } = sizeOf(flags, GAMES, GAMES);
  for (const [game, tablesOf] of TABLES) {
    if (flags.only && flags.only !== game.id) continue;
    const setups = tablesOf();
    const played = await playGames(count, flags.workers, (index) => ({
      game: game.id,
      setup: setups[index % setups.length],
      levels: { rebels: 'veteran', imperials: 'veteran' },
    }));
    const sidesWin = game.chronicle.reviewing.sidesWin(game.view(game.start(setups[0], FIRST_SEED).state, null));
    const finished = played.flatMap(({ record, forecast }) => ('winner' in record ? forecast : []));
    const { rebels, players } = claimsIn(finished, sidesWin);
    yield* honestyOf(`${game.shortTitle}, the Rebels`, rebels, isSample);
    if (!sidesWin) yield* honestyOf(`${game.shortTitle}, each player`, players, isSample);
    yield* failuresIn(played);
  }
};
