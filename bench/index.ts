// Every bench, and the report. To add one, list it here.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { click } from './app/click';
import { frameRate } from './app/frame-rate';
import { idle } from './app/idle';
import { memory, tenGames } from './app/memory';
import { start } from './app/start';
import { balance } from './balance';
import { readArguments } from './flags';
import { gameLength } from './game-length';
import { listing } from './listing';
import type { Bench } from './measure';
import { planning } from './planning';
import { report } from './report';
import { strength } from './strength';
import { throughput } from './throughput';

const BENCHES: Record<string, Bench> = {
  start,
  memory,
  'frame-rate': frameRate,
  click,
  idle,
  'ten-games': tenGames,
  'game-length': gameLength,
  listing,
  strength,
  planning,
  balance,
  throughput,
};

/** Runs those named, or all. Gives whether every target holds. */
export async function runBenches(args: string[], scratch: string): Promise<boolean> {
  const { names, flags } = readArguments(args, Object.keys(BENCHES));
  console.log(
    `${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, ${os.type()}, Node ${process.versions.node}`,
  );
  let [allHold, hasSamples] = [true, false];
  for (const [name, bench] of Object.entries(BENCHES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n${name}`);
    for await (const measure of bench(fs.mkdtempSync(path.join(scratch, name)), flags)) {
      const { lines, passes } = report(measure);
      console.log(lines.join('\n'));
      allHold &&= passes;
      hasSamples ||= Boolean(measure.isSample);
    }
  }
  if (hasSamples) console.log('\nSome targets were not judged. Use --long, without --games, to judge them.');
  return allHold;
}
