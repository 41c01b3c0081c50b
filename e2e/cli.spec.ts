// The built command line, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';

const CLI = ['scripts/tasks.mjs', 'cli'];
const PLAY = ['play', 'trench-run', '--seed', '3', '--players', '4'];
const CENTRE = '{"choose":"centre"}\n';
// Playwright forces colour, and Node warns on stderr when that meets a user's NO_COLOR.
const env = { ...process.env, FORCE_COLOR: undefined };

function start(args: string[]) {
  const child = spawn(process.execPath, [...CLI, ...args], { env });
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

test('simulate gives the same results on any number of workers', async () => {
  const args = [
    'simulate',
    'battle-monopoly',
    '--games',
    '5',
    '--set',
    'roundLimit=8',
    '--census',
    '--json',
    '--quiet',
  ];
  const tallyOn = async (workers: string) => {
    const { status, stdout, stderr } = await run([...args, '--workers', workers]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return { ...JSON.parse(stdout), seconds: 0 };
  };
  const alone = await tallyOn('1');
  expect(alone).toMatchObject({ games: 5, failures: 0, rounds: [8, 8, 8, 8, 8] });
  expect(await tallyOn('3')).toEqual(alone);
});

test('a long simulation shows progress on stderr, and Ctrl-C leaves nothing running', async () => {
  test.skip(process.platform === 'win32', 'Windows has no process groups to signal.');
  // A terminal sends Ctrl-C to the whole group.
  const child = spawn(process.execPath, [...CLI, 'simulate', 'trench-run', '--games', '1000000'], {
    env,
    detached: true,
  });
  const stdout = text(child.stdout);
  try {
    const [line] = await once(createInterface({ input: child.stderr }), 'line');
    expect(line).toMatch(/^\d+ of 1000000 games \(0%\) in \d+ s/);
  } finally {
    process.kill(-child.pid!, 'SIGINT');
  }
  // The pipe closes only when every process that holds it has gone.
  expect(await stdout).toBe('');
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

test('serve hosts a program against the computer, serves the page, and stops on SIGTERM', async () => {
  test.skip(process.platform === 'win32', 'Windows has no SIGTERM.');
  const flags = '--players 2 --set roundLimit=3 --computer vader=cadet --host 127.0.0.1 --port 0 --json';
  const server = start(['serve', 'battle-monopoly', ...flags.split(' ')]);
  try {
    const { url } = JSON.parse((await once(createInterface({ input: server.child.stdout }), 'line'))[0]);
    const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(url)).text())!;
    expect((await fetch(new URL(script, url))).status).toBe(200);

    const { child, ended } = start(['join', url, '--name', 'Ada', '--seat', 'luke']);
    const messages = [];
    for await (const line of createInterface({ input: child.stdout })) {
      messages.push(JSON.parse(line));
      const { decision } = messages.at(-1);
      if (decision) child.stdin.write(`${JSON.stringify({ choose: decision.options[0].id })}\n`);
    }
    expect(await ended).toEqual({ status: 0, stderr: '' });
    expect(messages[0]).toEqual({ token: expect.any(String), seats: ['luke'] });
    expect(messages.at(-1)).toHaveProperty('result');

    const stderr = 'error: Luke Skywalker is taken by Ada.\n';
    expect(await run(['join', url, '--name', 'Bo', '--seat', 'luke'])).toEqual({ status: 1, stdout: '', stderr });
  } finally {
    server.child.kill('SIGTERM');
  }
  expect(await server.ended).toEqual({ status: 0, stderr: '' });
});
