import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { Desk, refusal } from '../transport/testing/desk';

const example = { name: 'convoy.scenario', bytes: fs.readFileSync('docs/example.scenario') };
const ownOf = async (desk: Desk) => (await desk.request('scenarios', {})).filter(({ id }) => typeof id === 'number');

it('imports a file once, and exports one that reads the same', async () => {
  const desk = new Desk();
  const { id, scenario } = await desk.request('importScenario', { dropped: example });
  desk.picked = path.join(desk.saves.folder, 'out.scenario');
  expect(await desk.request('exportScenario', { scenario })).toBe(desk.picked);
  expect(desk.suggested).toBe('The Convoy.scenario');
  expect(await desk.request('importScenario', {})).toMatchObject({ id, scenario, problems: [] });
  expect(await ownOf(desk)).toHaveLength(1);
});

it('changes nothing for a file that cannot be used', async () => {
  const desk = new Desk();
  const bytes = Buffer.from(example.bytes.toString().replace('"edge": "right"', '"edge": "far"'));
  expect(await desk.serve('importScenario', { dropped: { ...example, bytes } })).toEqual(
    refusal(`convoy.scenario cannot be imported. Objective 1's edge is "far"`),
  );
  expect(await ownOf(desk)).toEqual([]);
});

it('keeps unfinished work, but does not share, try or start it', async () => {
  const desk = new Desk();
  const [template] = await desk.request('scenarioTemplates', {});
  const scenario = { ...template, objectives: [] };
  const id = await desk.request('keepScenario', { scenario: template });
  expect(await desk.request('keepScenario', { id, scenario })).toBe(id);
  expect(await ownOf(desk)).toMatchObject([{ id, scenario, problems: [{ field: ['objectives'] }] }]);
  const computer = { type: 'computer', level: 'cadet' };
  const noAim = refusal('objectives is empty');
  expect(await desk.serve('exportScenario', { scenario })).toEqual(noAim);
  expect(await desk.serve('tryGame', { game: 'scenario', setup: { scenario }, seed: 1, level: 'random' })).toEqual(
    noAim,
  );
  expect(
    await desk.serve('newGame', {
      game: 'scenario',
      setup: { scenario },
      holders: { rebel1: computer, imperial1: computer },
    }),
  ).toEqual(noAim);
});

it('a saved game keeps its scenario, and goes by its title, after the scenario is deleted', async () => {
  const desk = new Desk();
  const { id, scenario } = await desk.request('importScenario', { dropped: example });
  const [ann, bo] = ['Ann', 'Bo'].map((name) => ({ type: 'person', name }));
  await desk.request('newGame', {
    game: 'scenario',
    setup: { scenario },
    holders: { rebel1: ann, imperial1: bo, imperial2: bo },
  });
  await desk.request('deleteScenario', { id });
  expect((await desk.request('home', {})).resumable).toMatchObject({ game: 'scenario', title: 'The Convoy' });
  expect(await desk.request('campaign', { id: 1 })).toMatchObject({
    name: 'The Convoy: Ann and Bo',
    games: [{ title: 'The Convoy', problem: null }],
  });
});

it('lists a damaged scenario with the reason, beside the sound ones', async () => {
  const desk = new Desk();
  await desk.request('importScenario', { dropped: example });
  desk.saves.store.sql.insert('scenarios', { scenario: '{"title', changed_at: '' });
  expect((await ownOf(desk)).map(({ problems }) => problems.length)).toEqual([1, 0]);
});
