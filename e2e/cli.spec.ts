// The built command line, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';

const PLAY = ['play', 'trench-run', '--seed', '3', '--players', '4'];
const CENTRE = '{"choose":"centre"}\n';

function start(args: string[]) {
  const child = spawn(process.execPath, ['scripts/tasks.mjs', 'cli', ...args]);
  const ending = Promise.all([once(child, 'close'), text(child.stderr)]);
  return { child, ended: ending.then(([[status], stderr]) => ({ status, stderr })) };
}

async function run(args: string[], input = '') {
  const { child, ended } = start(args);
  child.stdin.end(input);
  return { stdout: await text(child.stdout), ...(await ended) };
}

test('simulate prints its tally and nothing else', async () => {
  const { status, stdout } = await run(['simulate', 'trench-run', '--games', '2', '--seed', '1', '--json']);
  const { games, wins, failures } = JSON.parse(stdout);
  expect({ status, games, failures }).toEqual({ status: 0, games: 2, failures: 0 });
  expect(wins.rebels + wins.imperials).toBe(2);
});

test('bad input gets one line on stderr and status 1', async () => {
  const stderr = expect.stringMatching(/^.*no game "chess".*\n$/);
  expect(await run(['simulate', 'chess', '--games', '1'])).toEqual({ status: 1, stdout: '', stderr });
});

test('play exits after the result, though stdin stays open', async () => {
  const { child, ended } = start(PLAY);
  let winner: string | undefined;
  for await (const line of createInterface({ input: child.stdout })) {
    const { decision, result } = JSON.parse(line);
    if (decision) child.stdin.write(`${JSON.stringify({ choose: decision.options[0].id })}\n`);
    winner = result?.winner;
  }
  expect(winner).toMatch(/^(rebels|imperials)$/);
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('play ends quietly when its reader goes away', async () => {
  const { child, ended } = start(PLAY);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.write(CENTRE);
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('play resumes a saved game in a new process', async () => {
  const folder = test.info().outputDir;
  fs.mkdirSync(folder, { recursive: true });
  const args = [...PLAY, '--db', path.join(folder, 'games.db')];
  const lastMessage = (await run(args, CENTRE.repeat(2))).stdout.trimEnd().split('\n').at(-1)!;
  const resumed = JSON.parse((await run(args)).stdout);
  expect(resumed.step).toBe(2);
  expect(resumed).toEqual(JSON.parse(lastMessage));
});
