import { PassThrough, Writable } from 'node:stream';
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
  const streams = { stdin, stdout: sink('stdout'), stderr: sink('stderr') };
  return { stdin, finished: run(args, streams, worker).then((status) => ({ status, ...written })) };
}

/** Runs a command with all of its input ready, and stdin closed after it. */
export function runWith(args: string[], input = '') {
  const { stdin, finished } = start(args);
  stdin.end(input);
  return finished;
}
