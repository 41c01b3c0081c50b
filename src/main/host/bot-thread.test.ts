import fs from 'node:fs';
import { expect, it } from 'vitest';
import { tempFile } from '../storage/testing/files';
import { botThread } from './bot-thread';

const WORKER = `
import { threadId } from 'node:worker_threads';
export default ({ view }) => {
  if (view === 'fail') throw new Error('No move.');
  if (view === 'crash') return new Promise(() => setTimeout(() => { throw new Error('Crashed.'); }));
  if (view === 'exit') process.exit(0);
  return { option: view, threadId };
};`;

function startThread() {
  const script = tempFile('worker.mjs');
  fs.writeFileSync(script, WORKER);
  return botThread(script);
}

it.each([
  ['fail', 'No move.'],
  ['crash', 'Crashed.'],
  ['exit', 'worker exited with code: 0'],
])('reports a bot that is told to %s, and answers the requests around it', async (trouble, message) => {
  const think = startThread();
  const replies = await Promise.allSettled(['a', trouble, 'b', 'c'].map((view) => think({ view })));
  think.rest();
  expect(replies).toMatchObject([
    { value: { option: 'a' } },
    { reason: { message } },
    { value: { option: 'b' } },
    { value: { option: 'c' } },
  ]);
});

it('answers what was asked before a rest, and what is asked after it on a new thread', async () => {
  const think = startThread();
  const [first, second] = [think({}), think({})];
  think.rest();
  const third = await think({});
  think.rest();
  expect(await second).toEqual(await first);
  expect(third).not.toEqual(await first);
});

it('fails every request, naming the script, when that cannot be loaded', async () => {
  const think = botThread(tempFile('missing.mjs'));
  const replies = await Promise.allSettled([think({}), think({}), think({})]);
  think.rest();
  expect(replies).toMatchObject(Array(3).fill({ reason: { message: expect.stringContaining('missing.mjs') } }));
});
