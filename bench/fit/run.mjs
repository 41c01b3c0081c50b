// `node bench/fit/run.mjs [GAMES] [FIRST_SEED]` refits Battle Monopoly's weights, starting from the present ones.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../bundle.mjs';

const [games = 2800, firstSeed = 20_000] = process.argv.slice(2).map(Number);
if (![games, firstSeed].every(Number.isInteger) || games < 1)
  throw new Error('GAMES and FIRST_SEED are whole numbers.');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-fit-'));
try {
  const { refit } = await import(pathToFileURL(await bundle(path.join(import.meta.dirname, 'index.ts'), scratch)));
  refit(path.join(import.meta.dirname, '../../src/main/games/battle-monopoly/bots/value/weights.ts'), games, firstSeed);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
