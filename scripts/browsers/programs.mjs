// Starts the programs that the test drives, and waits for them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

const POLL_MS = 100;

/** Gives the first truthy answer. */
export async function until(what, ask, seconds = 60) {
  for (let tries = 0; tries < (seconds * 1000) / POLL_MS; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** It has a process group of its own, so that its children stop with it. */
export function start(command, args, env = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, detached: true });
  const ended = once(child, 'exit');
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const kill = () => isRunning() && process.kill(-child.pid, 'SIGKILL');
  process.prependListener('exit', kill);
  return {
    said: () => said,
    says: (pattern) =>
      until(`${command} to start`, () => {
        if (!isRunning()) throw new Error(`${command} stopped:\n${said}`);
        return pattern.exec(said);
      }),
    async stop() {
      kill();
      await ended;
    },
  };
}

/** A press at one point, as both kinds of WebDriver describe it. It is the mouse's, since WebKitGTK fakes no touch. */
export const pressAt = ({ x, y }) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];
