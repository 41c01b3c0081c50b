// `serve` and `join`, run in this process and on the loopback address only.
import { EventEmitter, on } from 'node:events';
import { onTestFinished } from 'vitest';
import { start } from './streams';

export const MONOPOLY = ['battle-monopoly', '--players', '2'];
export const TRENCH = ['trench-run', '--players', '4'];

export const computers = (...seats: string[]) => seats.flatMap((seat) => ['--computer', `${seat}=random`]);

/** A command whose messages are read one at a time. */
function talking(args: string[]) {
  const lines = new EventEmitter();
  const queue = on(lines, 'line', { close: ['end'] });
  const command = start(args, (line) => void lines.emit('line', line));
  void command.finished.then(() => lines.emit('end'));
  async function next() {
    const { value, done } = await queue.next();
    if (done) throw new Error(`${args[0]} has ended. ${command.written.stderr}`);
    return JSON.parse(value[0]);
  }
  return { ...command, next };
}

/** The address comes last, so that it overrides any other. Without `--port`, it takes a free one. */
export async function serving(...args: string[]) {
  const command = talking(['serve', '--port', '0', ...args, '--json', '--host', '127.0.0.1']);
  onTestFinished(async () => void (await command.stop()));
  const { url, seats } = (await command.next()) as { url: string; seats: { id: string; side: string }[] };
  return { ...command, url, seats, port: new URL(url).port };
}

export function joining(url: string, ...flags: string[]) {
  const command = talking(['join', url, ...flags]);
  onTestFinished(() => void command.stdin.end());
  const say = (choose: string, payload?: unknown) => command.stdin.write(`${JSON.stringify({ choose, payload })}\n`);

  /** Takes first options, and gives every message up to the one that `isLast`, or the result. */
  async function playOn(isLast = (_message) => false, first?) {
    const messages = [first ?? (await command.next())];
    while (!messages.at(-1).result && !isLast(messages.at(-1))) {
      say(messages.at(-1).decision.options[0].id);
      messages.push(await command.next());
    }
    return messages;
  }
  return { ...command, say, playOn };
}

/** Gives a program that has read its first line. */
export async function seated(url: string, name: string, ...seats: string[]) {
  const program = joining(url, '--name', name, '--seat', ...seats);
  return { ...program, token: (await program.next()).token as string };
}
