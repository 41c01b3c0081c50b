// Every bench, and the report. To add one, list it here.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gameLength } from './game-length';
import { listing } from './listing';
import type { Bench } from './measure';
import { report } from './report';

const BENCHES: Record<string, Bench> = { 'game-length': gameLength, listing };

/** Runs those named, or all. Gives whether every target holds. */
export async function runBenches(names: string[], scratch: string): Promise<boolean> {
  const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
  if (unknown !== undefined) {
    console.error(`There is no bench "${unknown}". The benches are: ${Object.keys(BENCHES).join(', ')}.`);
    return false;
  }
  console.log(
    `${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, ${os.type()}, Node ${process.versions.node}`,
  );
  let allHold = true;
  for (const [name, bench] of Object.entries(BENCHES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n${name}`);
    for await (const measure of bench(fs.mkdtempSync(path.join(scratch, name)), { long: false })) {
      const { lines, passes } = report(measure);
      console.log(lines.join('\n'));
      allHold &&= passes;
    }
  }
  return allHold;
}
