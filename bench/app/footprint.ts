// What an app's processes hold in memory, from Linux's /proc.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Running } from './running';

const KINDS = ['browser', 'renderer', 'GPU'];

export const canWeigh = fs.existsSync('/proc/self/smaps_rollup');

/** In megabytes. `proportional` counts a page that several processes share once, and `resident` once for each. */
export interface Footprint {
  proportional: number;
  resident: number;
  parts: string;
}

/** A thread or a helper process may end while it is being read. */
function read(file: string): string {
  try {
    return fs.readFileSync(`/proc/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function family(root: number): string[] {
  const parentOf = (pid: string) => /^PPid:\s+(\d+)/m.exec(read(`${pid}/status`))?.[1];
  const all = fs.readdirSync('/proc').flatMap((pid) => (/^\d+$/.test(pid) ? [{ pid, parent: parentOf(pid) }] : []));
  const from = (pid: string): string[] => [pid, ...all.flatMap((one) => (one.parent === pid ? from(one.pid) : []))];
  return from(String(root));
}

export async function footprintOf(app: Running): Promise<Footprint> {
  type Processes = { processInfo: { id: number; type: string }[] };
  const { processInfo } = await app.send<Processes>('SystemInfo.getProcessInfo', {}, 'browser');
  const kinds = new Map<string, number>();
  let [proportional, resident] = [0, 0];
  for (const pid of family(app.child.pid!)) {
    const rollup = read(`${pid}/smaps_rollup`);
    const field = (name: string) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(rollup)?.[1] ?? 0) * 0.001024;
    const kind = processInfo.find(({ id, type }) => String(id) === pid && KINDS.includes(type))?.type ?? 'others';
    kinds.set(kind, (kinds.get(kind) ?? 0) + field('Pss'));
    proportional += field('Pss');
    resident += field('Rss');
  }
  return { proportional, resident, parts: [...kinds].map(([kind, size]) => `${kind} ${size.toFixed(0)}`).join(', ') };
}

/** After the page's garbage is collected, and the freed pages have had time to go back to the system. */
export async function collectedFootprint(app: Running): Promise<Footprint> {
  for (let pass = 0; pass < 2; pass++) {
    await app.send('HeapProfiler.collectGarbage');
    await sleep(500);
  }
  return footprintOf(app);
}
