import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { ROGUES, SWARM } from '../storage/testing/squads';
import { Desk, refusal } from '../transport/testing/desk';

afterEach(() => vi.restoreAllMocks());

const pick = (desk: Desk, name: string) => (desk.picked = path.join(desk.saves.folder, name));
const ties = (name: string, upgrades = {}) => ({
  name,
  faction: 'imperial',
  pilots: [{ name: 'blacksquadronpilot', ship: 'tiefighter', upgrades }],
});

it.each([ROGUES, SWARM])('exports $name to a file and the clipboard, and reads the same squad back', async (squad) => {
  const desk = new Desk();
  await desk.request('addSquads', { squads: [squad] });
  const file = pick(desk, 'out.xws');
  expect(await desk.request('exportSquad', { id: 1 })).toBe(file);
  expect(desk.suggested).toBe(`${squad.name}.xws`);
  await desk.request('copySquad', { id: 1 });
  expect(desk.clipboard).toBe(await desk.request('squadText', { id: 1 }));
  for (const source of [undefined, desk.clipboard, { name: 'out.xws', bytes: fs.readFileSync(file) }])
    expect(await desk.request('readSquads', { source })).toMatchObject([{ refusal: null, offer: { squad } }]);
  expect(await desk.request('squads', {})).toHaveLength(1);
});

it('does nothing when a dialog is cancelled', async () => {
  const desk = new Desk();
  await desk.request('addSquads', { squads: [{ ...ROGUES, name: '../a/b?' }] });
  expect([await desk.request('readSquads', {}), await desk.request('exportSquad', { id: 1 })]).toEqual([null, null]);
  expect(desk.suggested).toBe('a b.xws');
});

it('refuses to export an empty squad, over the saves, or into a missing folder', async () => {
  const desk = new Desk();
  await desk.request('addSquads', { squads: [ROGUES, { ...ROGUES, ships: [] }] });
  desk.picked = desk.file;
  expect(await desk.serve('exportSquad', { id: 2 })).toEqual(refusal('at least one ship'));
  expect(await desk.serve('exportSquad', { id: 1 })).toEqual(refusal('the saved games themselves'));
  pick(desk, 'nowhere/out.xws');
  expect(await desk.serve('exportSquad', { id: 1 })).toEqual(refusal('no such file or folder'));
});

it('says what can be made of each squad in a container, and keeps nothing yet', async () => {
  const desk = new Desk();
  const container = [ties('Plain'), ties('Later', { ept: ['predator'] }), { ...ties('Scum'), faction: 'scum' }];
  const ships = [{ pilot: 'blacksquadronpilot', upgrades: [] }];
  expect(await desk.request('readSquads', { source: JSON.stringify({ container }) })).toMatchObject([
    { name: 'Plain', refusal: null, offer: { scenarioPoints: 14, limit: 70, problems: [] } },
    { name: 'Later', refusal: expect.stringContaining('Predator'), offer: { squad: { ships } } },
    { name: 'Scum', refusal: expect.stringContaining('Scum faction'), offer: null },
  ]);
  expect(await desk.request('squads', {})).toEqual([]);
});

it('names the file and the line of broken JSON', async () => {
  const desk = new Desk();
  fs.writeFileSync(pick(desk, 'torn.xws'), '{\n"faction": "rebel",\n"pilots": oops }');
  expect(await desk.serve('readSquads', {})).toEqual(
    refusal('torn.xws cannot be imported. The JSON is broken at line 3'),
  );
});

it('refuses a file over 1 MB without reading it', async () => {
  const desk = new Desk();
  fs.writeFileSync(pick(desk, 'huge.xws'), ' '.repeat(1024 * 1024 + 1));
  const read = vi.spyOn(fs, 'readFileSync');
  expect(await desk.serve('readSquads', {})).toEqual(refusal('huge.xws cannot be imported: it is larger than 1 MB'));
  expect(read).not.toHaveBeenCalled();
});

it('refuses a map file with the reason', async () => {
  const desk = new Desk();
  expect(await desk.serve('readMap', { bytes: Buffer.from('{"width":\n') })).toEqual(refusal('line'));
});
