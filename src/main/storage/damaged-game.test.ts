// Game 1 and game 2 share a campaign, and game 3 has its own. Game 2 is played last, and is the one that is harmed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Method } from '@shared/ipc';
import { beforeAll, expect, it } from 'vitest';
import { Desk, firstChoice, refusal } from '../desktop/testing/desk';
import { connect, tableOf } from './testing/client';
import { runSql } from './testing/files';
import { pagesOnlyOf, zeroPage } from './testing/harm';

let template: Buffer;

beforeAll(async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-'));
  const { saves, request } = connect(folder);
  const games = [
    ['trench-run', undefined, 30],
    ['battle-monopoly', 1, 230],
    ['battle-monopoly', undefined, 30],
  ] as const;
  for (const [game, campaign, steps] of games) {
    let { step } = await request('newGame', { ...tableOf(game, 1, 'cadets'), campaign, friendly: true });
    while (step < steps) ({ step } = await request('advance', { step }));
    await request('addSavePoint', { name: 'Here' });
  }
  await request('openGame', { id: 2 });
  const { decisions } = await request('reseat', { holders: tableOf('battle-monopoly', 1, 'people').holders });
  await request('choose', firstChoice(decisions.find(({ optional }) => !optional)!));
  saves.store.sql.run('UPDATE branches SET recency = 9999 WHERE id = 2');
  saves.close();
  template = fs.readFileSync(saves.file);
  fs.rmSync(folder, { recursive: true });
});

const sql = (text: string) => (file: string) => runSql(file, text);
const HEAD = 'id = (SELECT head FROM branches WHERE id = 2)';
const HOLLOW = `x'${deflateSync('{"version":1}').toString('hex')}'`;

/** Everything that reads game 2 either works or is refused as damaged. Gives those that were refused. */
async function refusedRequests(desk: Desk): Promise<Method[]> {
  const visits: [Method, unknown][][] = [
    [
      ['openGame', { id: 2 }],
      ['recap', {}],
      ['story', {}],
      ['earlierLog', { before: 100 }],
      ['savePoints', {}],
      ['undo', {}],
      ['redo', {}],
    ],
    [
      ['openReplay', { id: 2 }],
      ['replayTo', { step: 60 }],
      ['replayTo', { step: 999 }],
      ['recap', {}],
      ['story', {}],
    ],
    [['loadSavePoint', { id: 2 }]],
  ];
  const refused: Method[] = [];
  for (const visit of visits) {
    for (const [method, params] of visit) {
      const reply = await desk.serve(method, params);
      if (reply.ok || reply.message.startsWith('There is no choice')) continue;
      expect(reply, method).toEqual(refusal('is damaged'));
      refused.push(method);
      break;
    }
  }
  return refused;
}

async function harmed(harm: (file: string) => void): Promise<Desk> {
  const desk = new Desk();
  fs.writeFileSync(desk.file, template);
  harm(desk.file);
  return desk;
}

async function expectOthersWhole(desk: Desk): Promise<void> {
  const { campaigns } = await desk.request('campaigns', { page: 0, inBin: false });
  expect(campaigns.find(({ id }) => id === 1)).toMatchObject({ games: 2 });
  expect(campaigns.find(({ id }) => id === 2)?.latest?.view).toBeTruthy();
  const { games } = await desk.request('campaign', { id: 1 });
  expect(games).toMatchObject([{ id: 1, problem: null, savePoints: [{ name: 'Here' }] }, { id: 2 }]);
  for (const id of [1, 3]) {
    const { step } = await desk.show('openGame', { id });
    expect((await desk.advance()).step).toBeGreaterThan(step);
  }
  expect(await desk.request('recovery', {})).toBeNull();
  expect(desk.faults).toEqual([]);
  try {
    desk.saves.close();
  } catch {
    // No backup is made from damaged pages.
  }
  expect(fs.globSync('damaged-*', { cwd: path.dirname(desk.file) })).toEqual([]);
}

it.each<[string, (file: string) => void]>([
  ['every state', sql("UPDATE steps SET state = x'00ff00' WHERE game_id = 2")],
  ['a state that holds no game', sql(`UPDATE steps SET state = ${HOLLOW} WHERE ${HEAD}`)],
  ['its last events', sql(`UPDATE steps SET events = x'00' WHERE ${HEAD}`)],
  ['the block before its last', sql("UPDATE steps SET events = x'00' WHERE game_id = 2 AND step = 150")],
  ['its last choice', sql(`UPDATE steps SET choice = '{oops' WHERE ${HEAD}`)],
  ['a lost last step', sql(`DELETE FROM steps WHERE ${HEAD}`)],
  ['a lost recent step', sql('DELETE FROM steps WHERE game_id = 2 AND step = 210')],
  ['a step that is its own parent', sql(`UPDATE steps SET parent = id WHERE ${HEAD}`)],
  ['a negative step number', sql(`UPDATE steps SET step = -5 WHERE ${HEAD}`)],
  [
    "a head in another game's steps",
    sql('UPDATE branches SET (head, tip) = (SELECT head, tip FROM branches WHERE id = 3) WHERE id = 2'),
  ],
  ['a tip that is not there', sql('UPDATE branches SET tip = 99999 WHERE id = 2')],
  ['a tip behind the head', sql('UPDATE branches SET tip = head - 5 WHERE id = 2')],
  ['its set-up', sql("UPDATE games SET setup = '{}' WHERE id = 2")],
  ['its holders', sql("UPDATE branches SET holders = '[' WHERE id = 2")],
  ['all of its own pages', (file) => pagesOnlyOf(file, 2).forEach((page) => zeroPage(file, page))],
])('refuses a game with damage in %s, and hides no other', async (_name, harm) => {
  const desk = await harmed(harm);
  expect((await desk.request('home', {})).resumable?.id).toBe(3);
  expect(await refusedRequests(desk)).toContain('openGame');
  await expectOthersWhole(desk);
});

it.each<[string, (file: string) => void]>([
  ['early events', sql("UPDATE steps SET events = x'00' WHERE game_id = 2 AND step = 5")],
  ['an early checkpoint', sql("UPDATE steps SET state = x'00' WHERE game_id = 2 AND step = 50")],
  ['an early state that holds no game', sql(`UPDATE steps SET state = ${HOLLOW} WHERE game_id = 2 AND step = 60`)],
  ['a lost early step', sql('DELETE FROM steps WHERE game_id = 2 AND step = 2')],
  ['an early page', (file) => zeroPage(file, pagesOnlyOf(file, 2)[0]!)],
])('opens a game with damage in %s, and refuses only the way back', async (_name, harm) => {
  const desk = await harmed(harm);
  expect((await desk.request('home', {})).resumable?.id).toBe(2);
  const refused = await refusedRequests(desk);
  expect(refused).not.toContain('openGame');
  expect(refused).not.toEqual([]);
  await expectOthersWhole(desk);
});

it('refuses a game whose search for a choice to undo meets a damaged page', async () => {
  const desk = await harmed((file) => {
    runSql(file, 'UPDATE steps SET marks = 4 WHERE game_id = 2');
    zeroPage(file, pagesOnlyOf(file, 2)[0]!);
  });
  expect(await refusedRequests(desk)).toContain('openGame');
  await expectOthersWhole(desk);
});

it('keeps the file when a campaign with a damaged page cannot be copied or deleted for good', async () => {
  const desk = await harmed((file) => zeroPage(file, pagesOnlyOf(file, 2)[0]!));
  expect(await desk.serve('duplicateCampaign', { id: 1 })).toEqual(refusal('is damaged'));
  desk.picked = `${desk.file}.yavin`;
  const exported = await desk.serve('exportCampaign', { id: 1 });
  expect(exported.ok || exported.kind === 'refusal').toBe(true);
  await desk.request('deleteCampaign', { id: 1, deleted: true });
  expect(await desk.serve('destroyCampaign', { id: 1 })).toEqual(refusal('is damaged'));
  await desk.request('deleteCampaign', { id: 1, deleted: false });
  await expectOthersWhole(desk);
});

it.each<[string, (file: string) => void]>([
  ['a step that is its own parent', sql(`UPDATE steps SET parent = id WHERE ${HEAD}`)],
  ['a damaged page', (file) => zeroPage(file, pagesOnlyOf(file, 2)[0]!)],
])('exports the rest of a campaign whose game has %s, and says why it cannot be copied', async (_name, harm) => {
  const desk = await harmed(harm);
  desk.picked = path.join(path.dirname(desk.file), 'rest.yavin');
  expect((await desk.request('exportCampaign', { id: 1 }))?.leftOut).toEqual([
    expect.stringContaining('Game 2 is damaged'),
  ]);
  expect(await desk.serve('duplicateCampaign', { id: 1 })).toEqual(refusal('game 2 is damaged'));
  await expectOthersWhole(desk);
});
