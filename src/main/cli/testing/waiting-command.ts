// The command line in a process that has loaded ahead of time. It takes its arguments from a line of stdin.
import { once } from 'node:events';
import { run } from '../program';
import '../serving';

const [line] = await once(process.stdin, 'data');
process.stdin.destroy();
process.exitCode = await run(JSON.parse(String(line)), process, { page: import.meta.dirname });
