// The rows that say how cleanly a level flew in X-Wing games.
import { sum } from '@engine/statistics';
import { SIDES, type Level } from '@shared/play';
import { count } from '@shared/words';
import { pairingOf, type BenchGame } from './games';
import type { Measure } from './measure';
import { CAUSES, hadAnotherChoice } from './ship-losses';

/** Under one in ten games. */
const MOST_BUMPS = 0.1 - Number.EPSILON;
const BUMPS_LISTED = 10;

const gamesOf = (level: Level, played: BenchGame[]) =>
  played.filter(({ levels }) => SIDES.some((side) => levels[side] === level));

export function lossesOf(level: Level, played: BenchGame[], isSample: boolean): Measure {
  const games = gamesOf(level, played);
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

export function bumpsBy(level: Level, played: BenchGame[], isSample: boolean): Measure {
  const games = gamesOf(level, played);
  const bumps = games.flatMap(({ record: { seed }, levels, bumps: all }) =>
    all.filter(({ side }) => levels[side] === level).map((bump) => ({ ...bump, seed, levels })),
  );
  const avoidable = bumps.filter(({ isAvoidable }) => isAvoidable);
  return {
    name: `${level}'s avoidable bumps of its own ships`,
    unit: 'a game',
    value: avoidable.length / games.length,
    target: MOST_BUMPS,
    isSample,
    notes: [
      `${avoidable.length} of ${count(bumps.length, 'bump')} of a friend in ${count(games.length, 'game')}`,
      ...avoidable
        .slice(0, BUMPS_LISTED)
        .map(
          ({ seed, levels, ship, friend, round }) =>
            `seed ${seed}, ${pairingOf(levels)}: ${ship} into ${friend} in round ${round}`,
        ),
    ],
  };
}

export function strikesBy(level: Level, played: BenchGame[], name: string = level): Measure {
  const logs = played.flatMap(({ levels, flying }) =>
    SIDES.flatMap((side) => (levels[side] === level ? flying[side] : [])),
  );
  const total = (what: keyof (typeof logs)[number]) => sum(logs.map((log) => log[what]));
  return {
    name: `Asteroid strikes, ${name}`,
    unit: '% of moves',
    value: (100 * total('strikes')) / total('moves'),
    notes: [
      `${total('strikes')} in ${count(total('moves'), 'move')} by ${count(logs.length, 'squad')}`,
      `${count(total('fled'), 'ship')} lost off the table`,
    ],
  };
}
