import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..');
export const manifest = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
export const isRoot = process.getuid?.() === 0;

/** Preparation writes to stderr and reads nothing, so that stdin and stdout stay the command line's own. */
export const QUIET = ['ignore', 2, 2];

export class TaskError extends Error {
  constructor(message, status = 1) {
    super(message);
    this.status = status;
  }
}

export function say(message) {
  process.stderr.write(`${message}\n`);
}

export function run(command, args, { env, ...options } = {}) {
  const { status, error, stdout } = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    encoding: 'utf8',
    maxBuffer: 64 * 1024 * 1024,
    env: { ...process.env, ...env },
    ...options,
  });
  if (error) throw new TaskError(`Could not run ${command}: ${error.message}`);
  // The program has already said what went wrong.
  if (status !== 0) throw new TaskError('', status ?? 1);
  return stdout;
}

/** The child is not left behind when this process is told to stop. */
export async function handOverTo([command, args], { env, cwd } = {}) {
  const child = spawn(command, args, { cwd, stdio: 'inherit', env: { ...process.env, ...env } });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  const [status, signal] = await once(child, 'exit').catch((error) => {
    throw new TaskError(`Could not run ${command}: ${error.message}`);
  });
  process.exitCode = status ?? 128 + os.constants.signals[signal];
}

export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: 'ignore', ...options }).status === 0;
}

export async function reportingFailure(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    if (error.message) say(error.message);
    process.exitCode = error.status;
  }
}
