import { EventEmitter } from 'node:events';
import os from 'node:os';
import { PassThrough, Writable } from 'node:stream';
import { expect, onTestFinished, vi } from 'vitest';
import { run } from '../program';

/** Runs a command in this process. `onLine` sees each write to stdout, and may make it fail by returning an error. */
export function start(args: string[], onLine?: (line: string, stdin: PassThrough) => Error | void, worker?: string) {
  const stdin = new PassThrough();
  const written = { stdout: '', stderr: '' };
  const sink = (name: keyof typeof written) =>
    new Writable({
      write(chunk: Buffer, _encoding, done) {
        written[name] += chunk.toString();
        done((name === 'stdout' && onLine?.(chunk.toString(), stdin)) || null);
      },
    });
  const streams = Object.assign(new EventEmitter(), { stdin, stdout: sink('stdout'), stderr: sink('stderr') });
  const built = { simulationWorker: worker, page: import.meta.dirname };
  const finished = run(args, streams, built).then((status) => ({ status, ...written }));
  return { stdin, written, finished, stop: (signal = 'SIGTERM') => (streams.emit(signal), finished) };
}

/** Runs a command with all of its input ready, and stdin closed after it. */
export function runWith(args: string[], input = '') {
  const { stdin, finished } = start(args);
  stdin.end(input);
  return finished;
}

/** How bad input ends a command: one line on stderr that gives the cause, nothing on stdout, and status 1. */
export function refused(cause: string | RegExp) {
  const givesCause = (line: string) => (typeof cause === 'string' ? line.includes(cause) : cause.test(line));
  return { status: 1, stdout: '', stderr: expect.toSatisfy((text) => /^error: .+\n$/.test(text) && givesCause(text)) };
}

/** Keeps a test from the real saved games, on any platform. */
export function stubHome(folder: string) {
  vi.stubEnv('XDG_CONFIG_HOME', folder).stubEnv('APPDATA', folder);
  vi.spyOn(os, 'homedir').mockReturnValue(folder);
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
}
