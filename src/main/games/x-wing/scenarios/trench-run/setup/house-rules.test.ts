// RU-54 to RU-57.
import { defaultSetup } from '@shared/x-wing/setup';
import { describe, expect, it } from 'vitest';
import { trenchRun as game } from '..';
import { openedOn } from '../../../testing/open-space';
import { presetTable, withLosses } from '../../../testing/preset-table';
import { scenario } from '../../../testing/scenario';
import { X_WING, aidsOf, warningsOf, withTorpedoAt } from '../../../testing/shorthand';
import { DEFAULT_MAP } from '../maps';
import { openingPlay } from './opening';
import { playableSetup } from './read';

const viewWith = (settings: Record<string, unknown>) =>
  game.view(game.start(game.defaultSetup(6, settings), 1).state, null);
const refused = (rule: string, words: string) =>
  expect.objectContaining({ rule, message: expect.stringContaining(words) });
const withZones = (zones: number, zoneLength: number) => ({
  ...DEFAULT_MAP,
  trench: { ...DEFAULT_MAP.trench, zones, zoneLength, rowOffset: { imperials: 25, rebels: 75 } },
  turrets: [],
});
const told = (settings: Record<string, unknown>) =>
  game.chronicle.situation(viewWith(settings)).houseRules.map(({ label, text }) => `${label}: ${text}`);

describe('RU-54: rounds', () => {
  it.each([
    [8, 7, undefined],
    [8, 8, 'The Death Star held out for 8 rounds.'],
    [14, 10, undefined],
    [14, 14, 'The Death Star held out for 14 rounds.'],
  ])('of %i, as round %i ends', (rounds, round, reason) => {
    expect(
      scenario({ round, setup: { rounds } })
        .add('x', X_WING, { at: [100, 100, 0] })
        .begin('end').now.result?.reason,
    ).toBe(reason);
  });

  it('must be 5 to 20, and enough for the map', () => {
    expect(() => viewWith({ rounds: 21 })).toThrow(refused('RU-54', '5 to 20 rounds'));
    expect(() => viewWith({ rounds: 7 })).toThrow(refused('MAP-7', 'play 8 rounds or more'));
    expect(() => game.seatsFor({ ...defaultSetup(), rounds: 7 })).toThrow(refused('MAP-7', 'ends with round 7'));
    expect(viewWith({ rounds: 5, map: withZones(3, 100) }).mission.rounds).toBe(5);
  });

  it('allow a map that is too long for ten', () => {
    const trench = { ...DEFAULT_MAP.trench, startX: 1100 };
    const map = { ...DEFAULT_MAP, width: 2500, imperialLine: 2350, trench, port: { x: 2290, y: 450 } };
    const file = { kind: 'map', name: 'long.json', bytes: Buffer.from(JSON.stringify(map)) } as const;
    expect(() => game.setupFromFiles!([file])).toThrow(
      refused('MAP-7', 'long.json: No torpedo could reach the port before round 11'),
    );
    expect(playableSetup(game.setupFromFiles!([file], 6, { rounds: 11 })).map?.width).toBe(2500);
  });

  it('count in the aids', () => {
    const planning = (rounds: number) =>
      scenario({ round: 9, setup: { rounds } })
        .add('x', X_WING, withTorpedoAt([450, 450, 0]))
        .begin('planning');
    expect([aidsOf(planning(10)).ships.x?.portRound, aidsOf(planning(14)).ships.x?.portRound]).toEqual([null, 14]);
    expect([warningsOf(planning(13), 'x', 'enter'), warningsOf(planning(14), 'x', 'enter')]).toEqual([
      [expect.stringContaining('Too late')],
      [],
    ]);
  });
});

it.each([
  ['all', 6, 6],
  ['surface', 6, 0],
  ['trench', 0, 6],
  ['none', 0, 0],
])('RU-55: "%s" turrets', (turrets, onSurface, inTrench) => {
  const placed = viewWith({ turrets }).turrets;
  expect([placed.filter(({ pose }) => pose).length, placed.filter(({ slot }) => slot).length]).toEqual([
    onSurface,
    inTrench,
  ]);
});

describe("RU-56: Han's round", () => {
  const isOffered = (round: number, changes, ...lost: string[]) =>
    withLosses(presetTable(round - 1, { rebels: ['luke', 'han'], imperialSeats: 2, ...changes }), ...lost)
      .begin('deployment')
      .decisions.some(({ seat, kind }) => seat === 'han' && kind === 'deploy');

  it('is the one chosen, unless losses bring him sooner', () => {
    expect([isOffered(2, { hanRound: 3 }), isOffered(3, { hanRound: 3 }), isOffered(7, { hanRound: 8 })]).toEqual([
      false,
      true,
      false,
    ]);
    expect(isOffered(3, { hanRound: 8 }, 'luke', 'red-2')).toBe(true);
    expect(game.seatsFor({ ...defaultSetup(), hanRound: 3 }).find(({ id }) => id === 'han')?.arrival).toContain(
      'round 3',
    );
  });

  it('is halfway in a short game, and never after the last', () => {
    expect([8, 9, 20].map((rounds) => viewWith({ rounds }).seats.find(({ id }) => id === 'han')?.round)).toEqual([
      4, 5, 5,
    ]);
    expect(() => viewWith({ rounds: 8, hanRound: 9 })).toThrow(refused('RU-56', 'ends with round 8'));
    expect(() => viewWith({ squads: 'random', hanRound: 2 })).toThrow(refused('RU-56', 'no Rebel arrives late'));
    expect(() => viewWith({ hanRound: 0 })).toThrow(refused('RU-56', 'from 1 to the last'));
  });
});

describe('RU-57: no returning TIEs', () => {
  it('leaves a lost TIE lost', () => {
    const next = (tiesReturn: boolean) =>
      withLosses(presetTable(6, { rebels: ['luke', 'wedge'], tiesReturn }), 'academy-9').begin('deployment');
    expect(next(true).decision.prompt).toBe('Bring Academy 9 back');
    expect([next(false).phase, aidsOf(next(false)).ships['academy-9']?.arrival]).toEqual(['planning', 'Destroyed']);
  });

  it('calls up no Obsidian, and the Rebels must still hit the port', () => {
    const table = openedOn(
      openingPlay(playableSetup(game.defaultSetup(2, { squads: 'random', tiesReturn: false, turrets: 'none' })), 1),
    );
    const { ships } = Object.assign(table.play.table, { round: 2 });
    withLosses(table, ...ships.filter(({ side }) => side === 'imperials').map(({ id }) => id)).begin('end');
    expect([table.view().ships.length, table.now.result, table.decision.seat]).toEqual([ships.length, null, 'rebel1']);
  });
});

it('the recap lists each rule that is changed, and no other', () => {
  expect(told({ rounds: 10, turrets: 'all', hanRound: 5, tiesReturn: true })).toEqual([]);
  expect(told({ rounds: 12, turrets: 'trench', hanRound: 2, tiesReturn: false })).toEqual([
    'Round limit: The game ends after 12 rounds.',
    'Turrets: There are none on the surface.',
    "Han's round: Han may arrive from round 2.",
    'No returning TIEs: A destroyed Imperial stays destroyed.',
  ]);
  expect(told({ squads: 'random', tiesReturn: false }).join()).not.toContain('Obsidian');
});
