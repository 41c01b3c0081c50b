import { openingPosition } from '@engine/match';
import { DEFAULT_MAPS } from '@shared/x-wing/maps';
import { defaultSetup } from '@shared/x-wing/setup';
import { describe, expect, it } from 'vitest';
import { trenchRun as game } from '../../..';
import { Computer } from '../../../../../storage/testing/computer';
import { copyFixture } from '../../../../../storage/testing/fixtures';
import { checkMap } from '../map-file';
import { DEFAULT_MAP } from '../maps';
import { soonestWaves } from '../time-to-port';

const viewOf = (setup: unknown) => game.view(game.start(setup, 1).state, null);
const sides = (rebels: number, imperials: number) => game.defaultSetup(6, defaultSetup(rebels, imperials));
const OURS = { ...DEFAULT_MAP, name: 'Ours' };
const Y_WING_PACE = 160;

describe.each(Object.entries(DEFAULT_MAPS))('MAP-8: the map for %s seats a side', (seats, map) => {
  it('passes as a map file would, with its lanes, rows and port where they would be worked out', () => {
    const { laneY: _lanes, rowOffset: _rows, ...trench } = map.trench;
    expect(checkMap({ ...map, trench, port: undefined })).toEqual(map);
  });

  it('leaves time for two full runs by X-wings and one by Y-wings, and needs 8 rounds', () => {
    expect(soonestWaves(map)[0]).toBeLessThanOrEqual(9);
    expect(soonestWaves(map, Y_WING_PACE)[0]).toBeLessThanOrEqual(10);
    expect(viewOf(game.defaultSetup(2 * Number(seats), { rounds: 8 })).map).toEqual(map);
    expect(() => viewOf(game.defaultSetup(2 * Number(seats), { rounds: 7 }))).toThrow('play 8 rounds or more');
  });

  it.each(['all', 'none'])('is no house rule in the recap, with %s of the turrets', (turrets) => {
    const { houseRules } = game.chronicle.situation(viewOf(game.defaultSetup(2 * Number(seats), { turrets })));
    expect(houseRules.map(({ label }) => label)).toEqual(turrets === 'all' ? [] : ['Turrets']);
  });
});

describe('MAP-9: which map', () => {
  it.each([
    [2, 2, 2],
    [3, 3, 3],
    [4, 4, 4],
    [3, 2, 2],
    [4, 2, 4],
    [4, 3, 4],
    [2, 3, 3],
    [2, 4, 3],
    [3, 4, 3],
  ] as const)('%i seats against %i have that for %i, and their rematch its own', (rebels, imperials, size) => {
    expect(viewOf(sides(rebels, imperials)).map).toEqual(DEFAULT_MAPS[size]);
    expect(viewOf(game.rights.rematch(sides(rebels, imperials))).map).toEqual(viewOf(sides(imperials, rebels)).map);
  });

  it('is the Meridian trench for own squads', () => {
    expect(viewOf(game.defaultSetup(8, { squads: 'random' })).map).toEqual(DEFAULT_MAP);
  });

  it("is a group's own at any size, and in the rematch", () => {
    const file = { kind: 'map', name: 'ours.json', bytes: Buffer.from(JSON.stringify(OURS)) } as const;
    const setup = game.setupFromFiles!([file], 7);
    expect([viewOf(setup).map, viewOf(game.rights.rematch(setup)).map]).toEqual([OURS, OURS]);
  });

  it.each([2, 4])('is the Meridian trench for a set-up of %i seats that names none, and in its rematch', (seats) => {
    for (const setup of [defaultSetup(seats, seats), defaultSetup(seats, 3)])
      expect([viewOf(setup).map, viewOf(game.rights.rematch(setup)).map]).toEqual([DEFAULT_MAP, DEFAULT_MAP]);
  });

  it.each(['schema-1.sqlite', 'schema-5.sqlite'])('stays as it was played in %s', (name) => {
    const home = new Computer();
    copyFixture(name, home.file);
    const { origin, match } = home.open(1).game;
    expect(origin.setup).toMatchObject({ imperialSeats: 2 });
    expect(origin.setup).not.toHaveProperty('map');
    // A repair lays the opening again from the set-up.
    const states = [match.position.state, openingPosition(origin).state];
    const maps = [...states.map((state) => game.view(state, null).map), viewOf(game.rights.rematch(origin.setup)).map];
    expect(maps).toEqual([DEFAULT_MAP, DEFAULT_MAP, DEFAULT_MAP]);
  });
});
