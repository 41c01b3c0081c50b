import type { SeatSummary } from '@shared/x-wing/setup';
import { expect, it } from 'vitest';
import { trenchRun } from '..';
import { namesFor } from '../rules/roster';
import { imperial, own, rebel } from '../testing/custom-tables';
import { allPilots, allUpgrades, pointsLeft } from './legality';
import { randomCustomSetup } from './random';

const problemsOf = (setup) => (trenchRun.seatsFor(setup) as SeatSummary[]).flatMap((seat) => seat.own!.problems);
const setups = Array.from({ length: 160 }, (_, seed) => randomCustomSetup(seed, 1 + (seed % 4), 1 + ((seed >> 2) % 4)));

it('draws squads that are legal, alone and as a side', () => {
  expect(setups.flatMap(problemsOf)).toEqual([]);
});

it('spends nearly every point', () => {
  const unspent = setups.flatMap(({ squads }) => [...squads.rebels, ...squads.imperials]).map(pointsLeft);
  expect(unspent.reduce((total, points) => total + points) / unspent.length).toBeLessThan(0.3);
  expect(unspent.filter((points) => points === 0).length / unspent.length).toBeGreaterThan(0.9);
});

it('uses every pilot and upgrade often', () => {
  const used = setups
    .flatMap(({ squads }) => [...squads.rebels, ...squads.imperials])
    .flatMap(({ ships }) => ships.flatMap(({ pilot, upgrades }) => [pilot, ...upgrades]));
  const rare = [...allPilots(), ...allUpgrades()].filter(({ id }) => used.filter((other) => other === id).length < 5);
  expect(rare.map(({ id }) => id)).toEqual([]);
});

it("draws a random seat's squad from the game's seed, or from the set-up's own", () => {
  const drawn = own(['random', 'random'], ['random']);
  const start = (setup, seed) => trenchRun.start(setup, seed).state.context.table;
  expect(start(drawn, 7)).toEqual(start(randomCustomSetup(7, 2, 1), 7));
  expect(start(drawn, 8).ships).not.toEqual(start(drawn, 7).ships);
  expect(start({ ...drawn, squadSeed: 7 }, 8)).toEqual(start(drawn, 7));
});

it('TR-45: leaves alone the names that a later seat has', () => {
  const setup = own(['random', rebel('lukeskywalker r2d2', 'hansolo')], ['random', imperial('darthvader squadleader')]);
  expect(Array.from({ length: 40 }, (_, squadSeed) => problemsOf({ ...setup, squadSeed })).flat()).toEqual([]);
});

it('can give every pilot a plain id of its own', () => {
  const ids = allPilots().map(({ id }) => namesFor(id, 1).id);
  expect(ids.filter((id) => !/^[a-z][a-z\d-]*$/.test(id) || id === 'port')).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
});
