import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DEFAULT_MAP } from '../games/x-wing/scenarios/trench-run/maps';
import { randomCustomSetup } from '../games/x-wing/squads/random';
import { exportCampaign, importFile } from '../storage/sharing/sharing';
import { tempFile } from '../storage/testing/files';
import { Desk } from '../transport/testing/desk';
import { TRENCH, concede, playAny, stored, table } from '../transport/testing/tables';
import { refused, runWith } from './testing/streams';

function fileOf(contents: unknown): string {
  const file = tempFile('given.json');
  fs.writeFileSync(file, typeof contents === 'string' ? contents : JSON.stringify(contents));
  return file;
}

const LUKE = { name: 'lukeskywalker', ship: 'xwing', upgrades: { torpedo: ['protontorpedoes'] } };
const rebels = (name = 'Farm boys', pilot = LUKE) => ['--squad', fileOf({ name, faction: 'rebel', pilots: [pilot] })];
const imperials = () => [
  '--squad',
  fileOf({ name: 'Lords', faction: 'imperial', pilots: [{ name: 'darthvader', ship: 'tieadvanced' }] }),
];

async function opening(...flags: string[]) {
  const { stdout, stderr } = await runWith(['play', TRENCH, ...flags]);
  expect(stderr).toBe('');
  return JSON.parse(stdout).view;
}
const labelsIn = ({ seats }) => seats.map(({ label }) => label);

it('seats each squad on its side, and fills the other seats at random', async () => {
  expect(labelsIn(await opening(...imperials(), ...rebels()))).toEqual(['Farm boys', 'Lords']);
  expect(labelsIn(await opening(...rebels()))).toEqual(['Farm boys', 'Imperial squad 1']);
  expect(labelsIn(await opening(...rebels(), '--players', '3'))).toEqual([
    'Farm boys',
    'Rebel squad 2',
    'Imperial squad 1',
  ]);
});

it('plays on a map file, with presets or without', async () => {
  const map = { ...DEFAULT_MAP, name: 'Ours', turrets: [] };
  expect(await opening('--map', fileOf(map))).toMatchObject({ map, seats: { length: 6 } });
  expect(await opening('--map', fileOf(map), '--set', 'squads=random')).toMatchObject({ map, isCustom: true });
});

it("saves a game whose squad's name is too long for a person", async () => {
  const db = tempFile('saves.sqlite');
  const first = await opening(...rebels('x'.repeat(80)), '--db', db);
  expect(await opening('--db', db)).toEqual(first);
});

it('simulates random squads for two, with a census', async () => {
  const flags = '--games 2 --players 2 --set squads=random --rebels random --imperials random --census --json';
  const { stdout } = await runWith(['simulate', TRENCH, ...flags.split(' ')]);
  const { games, failures, census } = JSON.parse(stdout);
  expect([games, failures]).toEqual([2, 0]);
  expect(census.unseen.length).toBeLessThan(census.features);
});

it.each([
  [() => [TRENCH, ...rebels(), ...rebels('Twins')], 'Twins: Luke Skywalker is unique, and is already in Farm boys.'],
  [() => [TRENCH, ...rebels(), ...rebels(), '--players', '2'], 'The Rebels have 1 seat, but 2 squads.'],
  [() => [TRENCH, ...rebels('Later', { ...LUKE, name: 'wesjanson' })], /given\.json: .*Wes Janson/],
  [() => [TRENCH, '--squad', fileOf('{\n"faction": }')], /given\.json: .*line 2/i],
  [() => [TRENCH, '--squad', tempFile('missing.json')], 'missing.json'],
  [() => [TRENCH, '--map', fileOf(' '.repeat(2 ** 20 + 1))], 'over 1 MB'],
  [() => [TRENCH, '--map', fileOf({ ...DEFAULT_MAP, width: 5 })], 'given.json: width is 5 mm'],
  [() => [TRENCH, '--set', 'squads=mine'], 'The setting "squads" can only be "random".'],
  [() => [TRENCH, '--set', 'squads=random', '--players', '1'], 'takes 2 to 8 players'],
  [() => ['battle-monopoly', ...rebels()], 'takes no squad file'],
])('refuses bad input before any game is played: %#', async (args, cause) => {
  expect(await runWith(['simulate', '--games', '1', ...args()])).toEqual(refused(cause));
});

it('takes a custom game through a campaign file, and on to a rematch with the sides crossed', async () => {
  const setup = { ...randomCustomSetup(5, 3, 1), map: { ...DEFAULT_MAP, name: 'Ours' } };
  const home = await table(TRENCH, 'Ann', 'Bo', { setup });
  while (home.shown.step < 30) await playAny(home, 1);
  await concede(home, 'rebels');

  const away = new Desk();
  const file = tempFile('out.yavin');
  expect(await exportCampaign(home.store, 1, file)).toEqual([]);
  await importFile(() => away.store, file);
  expect((await away.show('openGame', { id: 1 })).view).toEqual(home.shown.view);
  expect(stored(away).origin.setup).toEqual(setup);

  const { holders, view } = await away.show('rematch', { id: 1 });
  expect(Object.values(holders).map(({ name }) => name)).toEqual(['Bo', 'Ann', 'Ann', 'Ann']);
  expect(view.map.name).toBe('Ours');
});

describe('--set', () => {
  const simulate = (...flags: string[]) => runWith(['simulate', 'battle-monopoly', '--players', '2', ...flags]);

  it('changes settings, any number of them', async () => {
    const played = await simulate('--json', '--games', '2', '--set', 'lotsOnly=true', '--set', 'roundLimit=3');
    expect(JSON.parse(played.stdout)).toMatchObject({ meanRounds: 3 });
    const { stdout } = await runWith(['play', 'trench-run', '--set', 'hardTurrets=true']);
    expect(JSON.parse(stdout).view.hardTurrets).toBe(true);
  });

  it('takes a list', async () => {
    const { stdout } = await runWith(['play', 'trench-run', '--set', 'rebels=luke,wedge,garven']);
    const pilots = JSON.parse(stdout).view.ships.map(({ pilot }) => pilot);
    expect(pilots).toContain('garvendreis');
    expect(pilots).not.toContain('hansolo');
  });

  it.each([
    ['rebels=luke,leia', 'rebels.1'],
    ['rebels=luke,luke', 'different squad'],
    ['rebels=luke,', 'a list such as'],
    ['weather=stormy', 'weather'],
  ])("leaves the Trench Run's %s to be refused in one line", async (setting, cause) => {
    expect(await runWith(['simulate', 'trench-run', '--games', '1', '--set', setting])).toEqual(refused(cause));
  });

  it.each([
    ['lotsOnly=yes', 'lotsOnly'],
    ['roundLimit=0', 'roundLimit'],
    ['lotsOnly=3', 'lotsOnly'],
    ['loans=true', 'loans'],
    ['preset=quick', 'family, evening or full'],
    ['finishAt=22:00', 'Only serve and the app'],
    ['finishAt=25:00', 'from 0:00 to 23:59'],
    ['bounty=-5', 'whole number'],
    ['bounty', 'whole number'],
    ['__proto__=1', 'whole number'],
  ])('refuses %s in one line, and plays nothing', async (setting, cause) => {
    expect(await simulate('--games', '3', '--set', setting)).toEqual(refused(cause));
  });
});
