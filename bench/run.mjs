// `npm run bench -- [NAME...] [FLAG...]`. It fails if a target is missed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.mjs';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-bench-'));
try {
  await bundle(path.join(import.meta.dirname, 'game-worker.ts'), scratch, 'game-worker.mjs');
  await bundle(path.join(import.meta.dirname, 'challenge-worker.ts'), scratch, 'challenge-worker.mjs');
  await bundle(path.join(import.meta.dirname, 'throughput-worker.ts'), scratch, 'throughput-worker.mjs');
  await bundle(path.join(import.meta.dirname, '../src/main/bot-worker.ts'), scratch, 'bot-worker.mjs');
  await bundle(path.join(import.meta.dirname, 'guests/host-process.ts'), scratch, 'guests-host.mjs');
  const { runBenches } = await import(pathToFileURL(await bundle(path.join(import.meta.dirname, 'index.ts'), scratch)));
  if (!(await runBenches(process.argv.slice(2), scratch))) process.exitCode = 1;
} catch (error) {
  if (!error.code?.startsWith?.('commander.')) throw error;
  // It has already said why.
  process.exitCode = error.exitCode;
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
