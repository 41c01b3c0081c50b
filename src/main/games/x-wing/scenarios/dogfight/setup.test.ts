import type { SetupFile } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { sum } from '@engine/statistics';
import { SIDES, sideName } from '@shared/play';
import { DEFAULT_DOGFIGHT, POINTS_RANGE, RANDOM_OF, SMALL_POINTS, type DogfightSetup } from '@shared/x-wing/dogfight';
import type { Squad } from '@shared/x-wing/squad';
import { describe, expect, test } from 'vitest';
import { printedPointsOf, squadProblems } from '../../squads/legality';
import { ship } from '../../squads/presets';
import { drawDogfighters } from '../../squads/random';
import { loneShipSheet, worksheetFor } from '../../squads/worksheet';
import { writeXws } from '../../squads/xws';
import { trenchRun } from '../trench-run';
import { dogfight } from '.';
import { sharesOf } from './forces';
import { dogfightFromFiles, usualDogfight } from './from-flags';
import { whyNotPlaced } from './placing';
import { readyMadeAt } from './ready-made';
import { dogfightSeats } from './setup';

const armed = (pilot: string) => ship(pilot, 'protontorpedoes');
/** 92 points in the Trench Run, and 108 as printed. */
const TORPEDOES: Squad = {
  name: 'Torpedoes',
  side: 'rebels',
  ships: Array.from({ length: 4 }, () => armed('redsquadronpilot')),
};
const DUO: Squad = { name: 'Duo', side: 'rebels', ships: [ship('lukeskywalker'), ship('wedgeantilles')] };
const TIES: Squad = { name: 'TIEs', side: 'imperials', ships: Array.from({ length: 8 }, () => ship('academypilot')) };

const setupWith = (changes: Partial<DogfightSetup>): DogfightSetup => ({ ...DEFAULT_DOGFIGHT, ...changes });
const between = (rebels: Squad | string, imperials: Squad | string, changes: Partial<DogfightSetup> = {}) =>
  setupWith({ squads: { rebels, imperials }, ...changes });
const tableOf = (setup: unknown, seed = 1) => dogfight.start(setup, seed).state.context.table;
const fileOf = (squad: Squad, kind: SetupFile['kind'] = 'squad'): SetupFile => ({
  kind,
  name: `${squad.name}.xws`,
  bytes: Buffer.from(writeXws(squad)),
});

function refusalOf(attempt: () => unknown): [string | undefined, string] {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return [error.rule, error.message];
    throw error;
  }
  throw new Error('It was not refused.');
}

describe('DF-2: squads', () => {
  test('torpedoes cost 4, against 100 points or another total', () => {
    expect(squadProblems(TORPEDOES)).toEqual([]);
    expect(refusalOf(() => tableOf(between(TORPEDOES, TIES)))).toEqual([
      'DF-2',
      'Torpedoes: The squad is 8 points over the limit of 100.',
    ]);
    expect(tableOf(between(TORPEDOES, TIES, { points: 108 })).ships).toHaveLength(12);
    expect(refusalOf(() => tableOf(between(DUO, TIES, { points: 95 })))).toEqual([
      'DF-2',
      'TIEs: The squad is 1 point over the limit of 95.',
    ]);
  });

  test('the rules of squad building hold', () => {
    const twins = { ...DUO, ships: [ship('lukeskywalker'), ship('lukeskywalker')] };
    expect(refusalOf(() => tableOf(between(twins, TIES)))[0]).toBe('XW-37');
    expect(refusalOf(() => tableOf(between({ ...DUO, ships: [] }, TIES)))).toEqual([
      'XW-37',
      'Duo: The squad has no ships.',
    ]);
    expect(refusalOf(() => tableOf(between({ ...DUO, ships: [ship('nobody')] }, TIES)))[1]).toBe(
      'There is no pilot "nobody".',
    );
  });

  test('an illegal table is described, with its problems on the first seat of the side', () => {
    const seats = dogfightSeats(between(TORPEDOES, 'random', { seats: { rebels: 2, imperials: 1 } }));
    expect(seats.map(({ id, label, ships, own }) => [id, label, ships.length, own?.points, own?.problems])).toEqual([
      ['rebel1', 'Torpedoes 1', 2, 108, ['The squad is 8 points over the limit of 100.']],
      ['rebel2', 'Torpedoes 2', 2, undefined, undefined],
      ['imperial1', 'Imperial squad', 0, undefined, undefined],
    ]);
  });

  test('the builder works by printed costs at a total', () => {
    const squad = { ...DUO, ships: [armed('lukeskywalker'), ship('rookiepilot')] };
    const torpedoFor = (points?: number) =>
      worksheetFor(1, squad, { points }).ships[1]?.slots.find(({ slot }) => slot === 'Torpedo')?.candidates;
    expect([undefined, 57, 56].map((points) => torpedoFor(points)?.[0]?.whyNot)).toEqual([
      null,
      null,
      'It would put the squad 1 point over the limit.',
    ]);
    expect(worksheetFor(1, squad, { points: 60 }).ships.map(({ cost }) => cost)).toEqual([32, 21]);
    expect(worksheetFor(1, DUO, { points: 60 }).advice).toEqual([]);
    expect(worksheetFor(1, TIES)).toMatchObject({
      problems: [expect.stringContaining('limit of 70')],
      fitsDogfight: true,
    });
  });
});

test("the editor's sheet for a lone ship has printed costs and no limit", () => {
  const { cost, slots, pilots } = loneShipSheet(armed('redsquadronpilot'));
  expect([cost, slots.map(({ slot }) => slot)]).toEqual([27, ['Torpedo', 'Astromech', 'Modification']]);
  expect([...pilots, ...slots.flatMap(({ candidates }) => candidates ?? [])].filter(({ whyNot }) => whyNot)).toEqual(
    [],
  );
  expect(() => loneShipSheet(ship('nobody'))).toThrow('There is no pilot "nobody".');
});

describe('ready-made and random squads', () => {
  test('each faction has five, of 98 to 100 points', () => {
    const all = readyMadeAt(100);
    expect(SIDES.map((side) => all.filter(({ squad }) => squad.side === side).length)).toEqual([5, 5]);
    expect(all.filter(({ points }) => points < 98 || points > 100)).toEqual([]);
    expect(readyMadeAt(SMALL_POINTS).filter(({ points }) => points < 45)).toEqual([]);
  });

  test('they are legal at every total, with too little left for another ship', () => {
    for (let points = POINTS_RANGE.min; points <= POINTS_RANGE.max; points++) {
      const unfit = readyMadeAt(points).filter(
        (ready) => squadProblems(ready.squad, { points }).length > 0 || points - ready.points >= 17,
      );
      expect(unfit, `${points} points`).toEqual([]);
    }
  });

  test('a random one is legal, and has a ship for each seat that the total can serve', () => {
    for (let seed = 0; seed < 60; seed++) {
      const [points, seats, faction] = [
        20 + ((seed * 37) % 130),
        1 + (seed % 4),
        seed % 3 ? 'rebels' : 'imperials',
      ] as const;
      const squad = drawDogfighters(seed, 'rebels', faction, points, seats);
      expect(squadProblems(squad, { points })).toEqual([]);
      expect(squad.ships.length).toBeGreaterThanOrEqual(
        Math.min(seats, Math.floor(points / (faction === 'rebels' ? 17 : 12))),
      );
    }
  });

  test("random squads come from the game's seed, or from their own", () => {
    const pilots = (setup: DogfightSetup, seed: number) => tableOf(setup, seed).ships.map(({ pilot }) => pilot);
    const random = between('random', 'random');
    expect(pilots(random, 1)).not.toEqual(pilots(random, 2));
    expect(pilots({ ...random, squadSeed: 2 }, 1)).toEqual(pilots(random, 2));
    expect(dogfightSeats({ ...random, squadSeed: 2 }).flatMap(({ ships }) => ships)).toHaveLength(
      pilots(random, 2).length,
    );
  });
});

describe('DF-3: either faction on either side', () => {
  test('both sides may field the same names', () => {
    const { ships, seats } = tableOf(between(DUO, DUO));
    expect(ships.map(({ name, side }) => `${name} ${side}`)).toEqual([
      'Luke rebels',
      'Wedge rebels',
      'Luke 3 imperials',
      'Wedge 4 imperials',
    ]);
    expect(seats.map(({ label, faction }) => [label, faction])).toEqual([
      ['Duo 1', 'rebels'],
      ['Duo 2', 'rebels'],
    ]);
  });

  test('sides that fly the other faction go by their colours', () => {
    for (const setup of [between(TIES, DUO), between(RANDOM_OF.imperials, RANDOM_OF.rebels)]) {
      const { seats } = tableOf(setup);
      expect(seats.map(({ faction }) => faction)).toEqual(['imperials', 'rebels']);
      expect(SIDES.map((side) => sideName(side, seats))).toEqual(['Reds', 'Blues']);
      expect(dogfight.seatsFor(setup)).toMatchObject(seats.map(({ id, label, faction }) => ({ id, label, faction })));
    }
  });
});

describe('DF-31: seats', () => {
  test('ships are shared out by number, and then by cost', () => {
    const ships = ['academypilot', 'darthvader', 'academypilot', 'howlrunner', 'backstabber'].map((id) => ship(id));
    const costs = (seats: number) =>
      sharesOf({ ...TIES, ships }, seats).map((share) => sum(share.map(printedPointsOf)));
    expect([costs(2), costs(3), costs(4)]).toEqual([
      [41, 46],
      [29, 30, 28],
      [29, 18, 16, 24],
    ]);
  });

  test('there cannot be more seats than ships', () => {
    const seats = { rebels: 3, imperials: 1 };
    expect(refusalOf(() => tableOf(between(DUO, TIES, { seats })))).toEqual([
      'DF-31',
      'Duo: The squad has 2 ships, but its side has 3 seats. Each seat needs a ship.',
    ]);
    expect(dogfightSeats(between('random', 'random', { seats, points: 50 }))[0]?.own?.problems).toEqual([
      'At 50 points the squad can have at most 2 ships, but its side has 3 seats. Each seat needs a ship.',
    ]);
  });

  test('a rematch swaps the numbers of seats, if the squads allow', () => {
    const seatsAfter = (imperials: number) =>
      dogfight.rights.rematch(between(DUO, TIES, { seats: { rebels: 1, imperials } }));
    expect(seatsAfter(2)).toMatchObject({ seats: { rebels: 2, imperials: 1 } });
    expect(seatsAfter(3)).toMatchObject({ seats: { rebels: 1, imperials: 3 } });
  });
});

test('DF-30: scattered asteroids are legal, follow the seed, and are not asked for', () => {
  const setup = setupWith({ scatter: true });
  for (let seed = 0; seed < 25; seed++) {
    const { map, asteroids } = tableOf(setup, seed);
    expect(asteroids.map(({ shape }) => shape)).toEqual([6, 5, 4, 3, 2, 1]);
    for (const [place, asteroid] of asteroids.entries())
      expect(whyNotPlaced({ map, asteroids: asteroids.slice(0, place) }, asteroid)).toBeNull();
  }
  expect(tableOf(setup, 1).asteroids).toEqual(tableOf(setup, 1).asteroids);
  expect(tableOf(setup, 1).asteroids).not.toEqual(tableOf(setup, 2).asteroids);
  const { state } = dogfight.start(setup, 1);
  const [{ id = '', seat = '' } = {}] = dogfight.decisions(state);
  expect(dogfight.decisions(dogfight.choose(state, { seat, decision: id, option: 'take' }).state)[0]?.kind).toBe(
    'edge',
  );
});

describe('from the command line', () => {
  test.each([
    [2, 20],
    [4, 50],
    [6, 60],
    [8, 70],
    [8, 100],
    [3, 300],
  ])('%i players at %i points get legal squads', (players, points) => {
    expect(tableOf(usualDogfight(players, { points })).seats).toHaveLength(players);
  });

  test('settings', () => {
    expect(usualDogfight()).toEqual(DEFAULT_DOGFIGHT);
    expect(usualDogfight(2, { rebels: 'ion-net', squads: 'random', rounds: 6, halfPoints: true })).toEqual(
      between('ion-net', 'random', { rounds: 6, halfPoints: true }),
    );
  });

  test.each([
    [{ points: 5 }, 'DF-2', '20 to 300 points'],
    [{ rounds: 0 }, 'DF-10', '1 to 99 rounds'],
    [{ rebels: 'red-ace' }, undefined, 'Did you mean "red-aces"?'],
    [{ rebels: 'constructor' }, undefined, 'Give red-aces, '],
    [{ rebels: 7 }, undefined, "a ready-made squad's id"],
    [{ squads: 'ion-net' }, undefined, 'can only be "random"'],
    [{ hanRound: 3 }, undefined, 'hanRound'],
  ])('%o is refused', (settings, rule, words) => {
    expect(refusalOf(() => tableOf(usualDogfight(2, settings)))).toEqual([rule, expect.stringContaining(words)]);
  });

  test('each file takes its own side, and a second of one faction makes a mirror match', () => {
    const squadsOf = (squads: Squad[], settings = {}) =>
      dogfightFromFiles(
        squads.map((squad) => fileOf(squad)),
        2,
        settings,
      ).squads;
    expect(squadsOf([TIES, DUO])).toEqual({ rebels: DUO, imperials: TIES });
    expect(squadsOf([DUO, TORPEDOES])).toEqual({ rebels: DUO, imperials: TORPEDOES });
    expect(squadsOf([TIES])).toEqual({ rebels: 'red-aces', imperials: TIES });
    expect(squadsOf([TIES], { imperials: 'hired-guns' })).toEqual({ rebels: TIES, imperials: 'hired-guns' });
    expect(refusalOf(() => squadsOf([TIES, DUO, DUO]))).toEqual([
      'DF-2',
      'A dogfight has one squad a side, but 3 squads were given.',
    ]);
  });

  test('a file of another kind is refused, here and in the Trench Run', () => {
    for (const kind of ['map', 'scenario', 'figures'] as const)
      expect(() => dogfightFromFiles([fileOf(DUO, kind)])).toThrow(`Duo.xws: A dogfight takes no ${kind} file.`);
    for (const kind of ['scenario', 'figures'] as const)
      expect(() => trenchRun.setupFromFiles?.([fileOf(DUO, kind)])).toThrow(
        `Duo.xws: The Trench Run takes no ${kind} file.`,
      );
  });
});
