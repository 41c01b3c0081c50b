// V8 keeps a heap as large as the busiest game made it, and only a full collection gives that back.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** The next screen is served first. */
const DELAY_MS = 200;

let collect: NodeJS.GCFunction | undefined;

export function collectGarbageSoon(): void {
  setTimeout(() => {
    if (!collect) setFlagsFromString('--expose-gc');
    collect ??= runInNewContext('gc') as NodeJS.GCFunction;
    collect({ type: 'major', flavor: 'last-resort' });
  }, DELAY_MS).unref();
}
