// The editor's state against the main process's own review, with the saves and the trial games stood in for.
import type { Scenario } from '@shared/x-wing/scenario';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { challengeSetups } from '../../../../main/games/x-wing/scenarios/challenges';
import { reviewOf } from '../../../../main/games/x-wing/scenarios/file/problems';
import { readScenario } from '../../../../main/games/x-wing/scenarios/file/read';
import { templates } from '../../../../main/games/x-wing/scenarios/file/templates';
import { catalogue } from '../../../../main/games/x-wing/squads/catalogue';
import { findShip } from './draft';
import { addSquad, removeShip, transferShip } from './edits/forces';
import { addTrench, moveEdge, moveTrench, moveTrenchWall, removeTrench } from './edits/layout';
import { addAsteroid, copyOf, dropShip } from './edits/pieces';
import { summaryOf } from '../trial/trial';
import { createWork } from './work';

const saves = vi.hoisted(() => ({ rows: new Map<number, Scenario>(), isFull: false }));
vi.mock('../../../client/requests', () => ({
  tryRequest: async (_method, { scenario }) => ({ ok: true, value: reviewOf(readScenario(scenario)) }),
  async request(method, { id = saves.rows.size + 1, scenario }) {
    if (saves.isFull) return undefined;
    if (method === 'deleteScenario') saves.rows.delete(id);
    else saves.rows.set(id, scenario);
    return id;
  },
}));
beforeEach(() => void Object.assign(saves, { rows: new Map(), isFull: false }));

const [SPACE, TRENCH] = templates();
const academy = (y: number) => ({ pilot: 'academypilot', pose: { x: 800, y } });
/** Luke has key 0, and Academy 2 to 4 have keys 1 to 3. */
const HUNT = readScenario({
  title: 'Hunt',
  map: { width: 900, height: 900 },
  squads: [
    { side: 'rebels', ships: [{ pilot: 'lukeskywalker', pose: { x: 60, y: 450 }, lock: 'Academy 4' }] },
    { side: 'imperials', ships: [100, 300, 500].map(academy) },
  ],
  objectives: [{ type: 'destroy', side: 'rebels', ships: ['Academy 3', 'Academy 4'], count: 2 }],
});

function open(scenario: Scenario, id?: number) {
  const store = createWork({ id, scenario, review: reviewOf(scenario), catalogue: catalogue() });
  const work = store.getState();
  return { ...work, now: store.getState, checked: async () => (await work.settle()).checked };
}

describe('objectives and locks', () => {
  const aimsOf = ({ objectives, squads }: Scenario) => [objectives[0], squads[0].ships[0].lock];
  const destroy = { type: 'destroy', side: 'rebels' };

  it('follow their ships through a removal, a reordering and a renaming', async () => {
    const { edit, checked } = open(HUNT);
    edit((draft) => removeShip(draft, 1));
    expect(aimsOf((await checked()).scenario)).toEqual([
      { ...destroy, ships: ['Academy 2', 'Academy 3'], count: 2 },
      'Academy 3',
    ]);
    edit((draft) => transferShip(draft, 3, 1, 0));
    edit((draft) => (findShip(draft, 2).ship.name = 'Mynock '));
    const { scenario, problems } = await checked();
    expect(aimsOf(scenario)).toEqual([{ ...destroy, ships: ['Mynock', 'Academy 2'], count: 2 }, 'Academy 2']);
    expect(problems).toEqual([]);
    expect(saves.rows.get(1)).toEqual(scenario);
  });

  it('let go of a ship that is removed, and never widen to every ship', async () => {
    const { edit, checked } = open(HUNT);
    edit((draft) => removeShip(draft, 3));
    expect(aimsOf((await checked()).scenario)).toEqual([{ ...destroy, ships: ['Academy 3'] }, undefined]);
    edit((draft) => removeShip(draft, 2));
    expect((await checked()).problems.map(({ thing }) => thing)).toEqual([{ kind: 'objective', id: 0 }]);
  });
});

describe('keeping', () => {
  it.each([...challengeSetups().map(({ scenario }) => scenario), SPACE, TRENCH])(
    'opens $title unchanged, and keeps nothing',
    async (scenario) => {
      const { checked, leave } = open(scenario);
      expect((await checked()).scenario).toEqual(scenario);
      expect(await leave()).toBe(true);
      expect(saves.rows.size).toBe(0);
    },
  );

  it('makes one scenario of many quick changes, and drops it if they are all undone', async () => {
    const { edit, undo, checked, leave } = open(SPACE);
    for (const title of ['A', 'Am', 'Ambush']) edit((draft) => (draft.title = title), 'title');
    edit((draft) => addSquad(draft, 'rebels'));
    expect((await checked()).problems).toHaveLength(1);
    expect([...saves.rows.values()].map(({ title }) => title)).toEqual(['Ambush']);
    undo();
    undo();
    await leave();
    expect(saves.rows.size).toBe(0);
  });

  it('never deletes a scenario that it was given', async () => {
    const { edit, undo, checked, leave } = open(SPACE, 7);
    edit((draft) => (draft.rounds = 3));
    await checked();
    undo();
    await leave();
    expect([...saves.rows]).toEqual([[7, SPACE]]);
  });

  it('reviews a drag as it goes, keeps only its end, and undoes it in one step', async () => {
    const { drag, endDrag, undo, redo, checked, now } = open(SPACE);
    drag((draft) => addAsteroid(draft, { x: 60, y: 450 }));
    expect((await checked()).problems.map(({ thing }) => thing)).toEqual([{ kind: 'ship', id: 0 }]);
    expect(saves.rows.size).toBe(0);
    drag((draft) => addAsteroid(draft, { x: 400, y: 450 }));
    endDrag(true);
    await checked();
    expect(saves.rows.get(1).asteroids).toEqual([{ shape: 1, pose: { x: 400, y: 450, heading: 0 } }]);
    undo();
    expect(now().draft.asteroids).toEqual([]);
    redo();
    drag((draft) => moveEdge(draft, 'top', 2000));
    endDrag(false);
    expect([now().draft.asteroids.length, now().draft.map.height]).toEqual([1, 900]);
  });

  it('says when it could not keep a change, and tries again on leaving', async () => {
    const { edit, leave, now } = open(SPACE);
    saves.isFull = true;
    edit((draft) => (draft.rounds = 3));
    expect([await leave(), now().keeping]).toEqual([false, 'failed']);
    saves.isFull = false;
    expect([await leave(), saves.rows.get(1).rounds]).toEqual([true, 3]);
  });
});

describe('the table', () => {
  it('keeps the lanes, the rows and the port with the trench', async () => {
    const { edit, checked } = open(TRENCH);
    edit(({ map }) => moveTrench(map, 300, 440));
    edit(({ map }) => moveTrenchWall(map, 'right', 1260));
    edit(({ map }) => moveTrenchWall(map, 'bottom', 395));
    const { scenario, problems } = await checked();
    expect(scenario.map).toMatchObject({
      trench: {
        zoneLength: 160,
        laneY: { left: 495, middle: 455, right: 415 },
        rowOffset: { rebels: 120, imperials: 40 },
      },
      port: { x: 1250, y: 455 },
    });
    expect(problems).toEqual([]);
  });

  it('leaves the pieces where they lie when the left edge moves', async () => {
    const { edit, checked } = open(TRENCH);
    edit((draft) => moveEdge(draft, 'left', -100));
    const { map, squads } = (await checked()).scenario;
    expect(map).toMatchObject({
      width: 1900,
      rebelLine: 150,
      imperialLine: 1750,
      trench: { startX: 500 },
      port: { x: 1690 },
    });
    expect([map.turrets[0].x, squads[0].ships[0].pose.x]).toEqual([600, TRENCH.squads[0].ships[0].pose.x + 100]);
  });

  it('adds a trench and copies that make no problem, and lifts ships out of a trench that goes', async () => {
    const { edit, checked } = open(SPACE);
    edit(addTrench);
    edit((draft) => dropShip(draft, 0, { x: draft.map.trench.startX + 140, y: 460 }, true));
    for (let copies = 0; copies < 10; copies++) edit((draft) => copyOf(draft, { kind: 'ship', id: 1 }));
    const { scenario, problems } = await checked();
    expect([scenario.squads[0].ships[0].slot, scenario.squads[1].ships.length, problems]).toEqual([
      { zone: 1, lane: 'middle' },
      12,
      [],
    ]);
    edit(removeTrench);
    expect((await checked()).scenario.squads[0].ships[0].pose).toEqual({
      x: scenario.map.trench.startX + 150,
      y: 450,
      heading: 0,
    });
  });
});

it.each([
  [31, 19, 0, { kind: 'fair' }],
  [32, 18, 0, { kind: 'leans', side: 'rebels' }],
  [7, 43, 0, { kind: 'oneSided', side: 'imperials' }],
  [0, 4, 0, { kind: 'tooFew' }],
  [12, 12, 26, { kind: 'undecided' }],
])('judges %i Rebel wins, %i Imperial wins and %i draws', (rebels, imperials, draw, verdict) => {
  const outcomes = Object.entries({ rebels, imperials, draw }).flatMap(([winner, games]) =>
    Array(games).fill({ winner, ending: 'onPoints', rounds: 5 }),
  );
  expect(summaryOf(outcomes).verdict).toEqual(verdict);
});
