import fs from 'node:fs';
import { expect, it } from 'vitest';
import { tempFile } from '../storage/testing/files';
import type { Transcript } from '../storage/transcript';
import { reviewer } from './reviewer';

const WORKER = `
import { parentPort, threadId } from 'node:worker_threads';
export function reviewOnThread({ transcript: { game } }) {
  parentPort.postMessage({ done: 0.5 });
  if (game === 'exit') process.exit(3);
  while (game === 'endless');
  return threadId;
}`;

function run(game: string, onProgress: (done: number) => void, signal = new AbortController().signal) {
  const script = tempFile('worker.mjs');
  fs.writeFileSync(script, WORKER);
  const transcript: Transcript = { game, holders: {}, rows: [], lastShown: 0 };
  return reviewer(script)(transcript, onProgress, signal);
}

it('works on another thread, and reports one that dies', async () => {
  expect(await run('plain', () => undefined)).toBeGreaterThan(0);
  await expect(run('exit', () => undefined)).rejects.toThrow('exited with code: 3');
});

it('passes progress on, and stops a thread in the middle of its work', async () => {
  const stop = new AbortController();
  await expect(run('endless', (done) => done === 0.5 && stop.abort(), stop.signal)).rejects.toThrow('aborted');
});
