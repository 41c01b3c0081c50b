import fs from 'node:fs';
import { expect, it } from 'vitest';
import { tempFile } from '../storage/testing/files';
import { computers, serving } from './testing/hosting';
import { refused, runWith } from './testing/streams';

const EXAMPLE = 'docs/example.scenario';
const json = async (...args: string[]) => JSON.parse((await runWith(args)).stdout);
const RANDOM = ['--rebels', 'random', '--imperials', 'random', '--games', '2', '--json'];

it('lists the scenarios, and simulates each by its id', async () => {
  const { scenarios } = await json('scenarios', '--json');
  expect(scenarios.slice(0, 2)).toEqual([
    { id: 'trench-run', title: 'Death Star Trench Run', kind: 'scenario' },
    { id: 'dogfight', title: 'Dogfight', kind: 'scenario' },
  ]);
  expect(scenarios.filter(({ kind }) => kind === 'challenge')).toHaveLength(6);
  for (const { id } of scenarios)
    expect(await json('simulate', id, ...RANDOM)).toMatchObject({ games: 2, failures: 0, unfinished: 0 });
  expect(await json('simulate', '--scenario', EXAMPLE, ...RANDOM)).toMatchObject({
    games: 2,
    failures: 0,
    unfinished: 0,
  });
});

it('resumes only a saved game of the same scenario', async () => {
  const db = tempFile('saves.sqlite');
  const play = async (args: string[], input = '') =>
    JSON.parse((await runWith(['play', ...args, '--db', db], input)).stdout.trim().split('\n').at(-1));
  await play(['--scenario', EXAMPLE], '{"choose": "centre"}\n');
  expect(await play(['the-courier'])).toMatchObject({ step: 0, view: { mission: { title: 'The Courier' } } });
  expect(await play(['--scenario', EXAMPLE])).toMatchObject({ step: 1, view: { mission: { title: 'The Convoy' } } });
  const { campaigns } = await json('campaigns', '--db', db, '--json');
  expect(campaigns.map(({ name }) => name.split(':')[0]).sort()).toEqual(['The Convoy', 'The Courier']);
});

it("serves a scenario's seats, each with its faction", async () => {
  const { seats } = await serving('--scenario', EXAMPLE, ...computers('imperial2'));
  expect(seats.map(({ id, faction }) => `${id} ${faction}`)).toEqual([
    'rebel1 rebels',
    'imperial1 imperials',
    'imperial2 imperials',
  ]);
});

it.each([
  [[], 'Name a game, or give --scenario FILE.'],
  [['scenario'], 'Name a scenario'],
  [['dogfight', '--scenario', EXAMPLE], 'not both'],
  [['the-courier', '--set', 'rounds=9'], 'The Courier has no setting "rounds"'],
  [['the-courier', '--players', '8'], 'seats, not 8'],
  [['the-courier', '--map', 'docs/example-map.json'], 'takes no map file'],
  [['--scenario', 'docs/example-map.json'], 'example-map.json: It is a map, not a scenario.'],
  [['trench-run', '--map', EXAMPLE], 'It is a scenario, not a map.'],
  [['trench-run', '--figures', EXAMPLE], 'figures file'],
  [['--scenario', 'nowhere.scenario'], 'no such file'],
])('refuses %j, and makes no saves', async (args, cause) => {
  const db = tempFile('saves.sqlite');
  expect(await runWith(['play', ...args, '--db', db])).toEqual(refused(cause));
  expect(fs.existsSync(db)).toBe(false);
});
