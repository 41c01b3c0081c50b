import fs from 'node:fs';
import { expect, it } from 'vitest';
import { tempFile } from '../storage/testing/files';
import { botThread, type BotRequest } from './bot-thread';

const WORKER = `
const { parentPort } = require('node:worker_threads');
parentPort.on('message', ({ view }) => {
  if (view === 'crash') throw new Error('Crashed.');
  if (view === 'exit') process.exit(0);
  parentPort.postMessage(view === 'fail' ? { error: 'No move.' } : { move: { option: view } });
});`;

it.each([
  ['fail', 'No move.'],
  ['crash', 'Crashed.'],
  ['exit', 'The computer stopped thinking unexpectedly.'],
])('reports a bot that is told to %s, and answers the requests around it', async (trouble, message) => {
  const script = tempFile('worker.cjs');
  fs.writeFileSync(script, WORKER);
  const think = botThread(script);
  const replies = await Promise.allSettled(['a', trouble, 'b', 'c'].map((view) => think({ view } as BotRequest)));
  expect(replies).toMatchObject([
    { value: { option: 'a' } },
    { reason: { message } },
    { value: { option: 'b' } },
    { value: { option: 'c' } },
  ]);
});

it('answers what was asked before a rest, and what is asked after it on a new thread', async () => {
  const script = tempFile('worker.cjs');
  fs.writeFileSync(
    script,
    WORKER.replace('{ parentPort }', '{ parentPort, threadId }').replace('option: view', 'threadId'),
  );
  const think = botThread(script);
  const ask = () => think({} as BotRequest);
  const [first, second] = [ask(), ask()];
  think.rest();
  const third = await ask();
  expect(await second).toEqual(await first);
  expect(third).not.toEqual(await first);
});
