// The memory of all the app's processes: in the middle of a game, and after many.
import { setTimeout as sleep } from 'node:timers/promises';
import { FIRST_SEED } from '../games';
import type { Bench } from '../measure';
import { blankWindow } from './floors';
import { canWeigh, collectedFootprint, footprintOf, type Footprint } from './footprint';
import { using, type Running } from './running';
import { appWithCopy, builtApp, continueGame, nextControl, profileIn, saveGame, settled, tablesFor } from './tables';

const CLICKS = 20;
const REST_MS = 1000;
/** The first games load and compile what the rest only use. */
const [WARMING_GAMES, COUNTED_GAMES] = [10, 30];
/** In megabytes a game. The page's heap cannot be told from none below this. */
const NO_GROWTH = 0.02;
const SHORT_ROUNDS = 10;
const NOT_HERE = '  Not measured: this needs the /proc of Linux.';

const middle = (all: Footprint[]) => all.toSorted((a, b) => a.proportional - b.proportional)[all.length >> 1]!;

const rowOf = (value: Footprint, base: Footprint) => ({
  unit: 'MB',
  value: value.proportional,
  base: base.proportional,
  notes: [
    `${value.parts} / ${base.parts}`,
    `resident sets, which count shared pages again in each process: ratio ${(value.resident / base.resident).toFixed(2)}`,
  ],
});

async function atRest(app: Running): Promise<Footprint> {
  await sleep(REST_MS);
  return footprintOf(app);
}

async function inMidGame(app: Running): Promise<Footprint> {
  await continueGame(app);
  for (let click = 0; click < CLICKS; click++) {
    const control = await nextControl(app);
    if (!control) throw new Error('The game ended before it was weighed.');
    await app.click(control);
  }
  await settled(app);
  return atRest(app);
}

export const memory: Bench = async function* (folder, flags) {
  if (!canWeigh) return console.log(NOT_HERE);
  for (const table of tablesFor(flags)) {
    const profile = profileIn(folder, table);
    const seats = table.usualSeats;
    saveGame(profile, table, { seats, round: table.rounds.middle, seating: 'versus', pace: 'instant' });
    const [games, floors]: [Footprint[], Footprint[]] = [[], []];
    for (let turn = 0; turn < (flags.long ? 5 : 3); turn++) {
      floors.push(await using(blankWindow(folder), atRest));
      games.push(await using(appWithCopy(profile), inMidGame));
    }
    const name = `${table.game.shortTitle}, memory in mid-game / an empty window`;
    yield { name, ...rowOf(middle(games), middle(floors)), target: 1.7 };
  }
};

/** From Home to the ending, and back to Home. */
async function watchGame(app: Running): Promise<void> {
  await continueGame(app);
  await app.find('.victory');
  // The end screen takes no press until it can have been seen.
  await settled(app);
  await app.click('.victory button', 'Home');
  await app.find('.home');
}

export const manyGames: Bench = async function* (folder, flags) {
  if (!canWeigh) return console.log(NOT_HERE);
  const tables = tablesFor(flags);
  // Each waits to be continued, and Home offers them one after another.
  for (let game = WARMING_GAMES + COUNTED_GAMES - 1; game >= 0; game--) {
    const position = { seats: 4, round: 1, seating: 'computers', pace: 'instant', seed: FIRST_SEED + game } as const;
    const table = tables[game % tables.length]!;
    const isCutShort = table.game.id === 'battle-monopoly' && !flags.long;
    saveGame(folder, table, { ...position, settings: isCutShort ? { roundLimit: SHORT_ROUNDS } : {} });
  }
  const [footprints, heaps]: [Footprint[], number[]] = [[], []];
  await using(builtApp(folder), async (app) => {
    for (let game = 1; game <= WARMING_GAMES + COUNTED_GAMES; game++) {
      await watchGame(app);
      if (game === 1 || game % WARMING_GAMES === 0) footprints.push(await collectedFootprint(app));
      if (game % WARMING_GAMES === 0) heaps.push((await app.send<{ usedSize: number }>('Runtime.getHeapUsage')).usedSize / 1e6);
    }
    await app.find('.home button:disabled', 'Continue');
  });
  yield { name: 'Memory after ten games / after one', ...rowOf(footprints[1]!, footprints[0]!), target: 1.1 };
  yield {
    name: `Growth of the page's heap a game, over ${COUNTED_GAMES} games`,
    unit: 'MB',
    value: (heaps.at(-1)! - heaps[0]!) / COUNTED_GAMES,
    target: NO_GROWTH,
    notes: [
      `every ${WARMING_GAMES} games the heap held ${heaps.map((size) => size.toFixed(2)).join(', ')} MB`,
      `and all processes ${footprints.slice(1).map(({ proportional }) => proportional.toFixed(0)).join(', ')} MB`,
    ],
  };
};
