import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { botChoice } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { bundle } from '../../../bench/bundle.mjs';
import { trenchRun } from '../games/x-wing';
import { bareTable } from '../games/x-wing/testing/open-space';
import { TIE, X_WING, withTorpedoAt } from '../games/x-wing/testing/shorthand';
import { botThread } from './bot-thread';
import { botRequest } from './bots';
import { shareFor, sharedCells } from './sharing';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-sharing-'));
const scripts = { bots: '', probe: '' };
beforeAll(async () => {
  scripts.bots = await bundle(path.join(import.meta.dirname, '../bot-worker.ts'), folder, 'bots.mjs');
  scripts.probe = await bundle(path.join(import.meta.dirname, 'testing/sharing-worker.ts'), folder, 'probe.mjs');
});
afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

function start(script: string, threads: number) {
  const think = botThread(script, threads);
  onTestFinished(think.rest);
  return think;
}

const THIRDS = Array.from({ length: 80 }, (_, place) => place / 3);

it('takes the result of a job that another thread has done, and does again one that is late', () => {
  const board = { progress: sharedCells(4), results: new Float64Array(8) };
  const done: number[] = [];
  const run = (thread: number) =>
    shareFor({ id: 0, stop: sharedCells(1), board })(
      [0, 1, 2].map((place) => () => {
        // The second thread starts while the first is in the middle of a job.
        if (thread === 1 && place === 1) expect(run(2).map(([, by]) => by)).toEqual([1, 2, 2]);
        done.push(10 * thread + place);
        return [place, thread];
      }),
    );
  expect(run(1).map(([value]) => value)).toEqual([0, 1, 2]);
  expect(done).toEqual([10, 22, 21, 11]);
});

it.each(['working', 'dying'])('calls on a helper, and has every result in order when that is %s', async (game) => {
  const seen = sharedCells(1);
  const { payload } = await start(scripts.probe, 2)({ level: 'ace', game, seen });
  expect([seen[0], payload.map(([value]) => value)]).toEqual([1, THIRDS]);
});

it('stops a search that is no longer wanted, and goes on to the next on the same thread', async () => {
  const [think, stop, seen] = [start(scripts.probe, 2), new AbortController(), sharedCells(1)];
  const endless = think({ level: 'ace', game: 'endless', seen }, stop.signal);
  await expect.poll(() => Atomics.load(seen, 0), { timeout: 60_000 }).toBe(1);
  stop.abort();
  await expect(endless).rejects.toThrow('stopped');
  const { payload } = await think({ level: 'ace', game: 'working', seen });
  expect(payload.map(([value]) => value)).toEqual(THIRDS);
});

it('makes the same plan on three threads as with none', async () => {
  const { state } = bareTable(7)
    .add('x', X_WING, withTorpedoAt([1300, 300, 45]))
    .add('tie', TIE, { at: [1600, 450, 180] })
    .begin('planning');
  state.context.secrets.chance.script = null;
  const origin = { game: trenchRun, setup: trenchRun.defaultSetup(), seed: 1 };
  const match = new Match(origin, { step: 0, choice: null, state, events: [] });
  const think = start(scripts.bots, 3);
  const [decision] = match.waiting;
  const [threaded, alone] = [think(botRequest(match, decision, 'ace')), botChoice(match, decision, 'ace')];
  expect([decision.kind, alone]).toMatchObject(['plan', await threaded]);
});
