import fs from 'node:fs';
import { botChoice } from '@engine/bot-seats';
import { expect, it } from 'vitest';
import { holdersOf, openStore, originOf, tempFile } from './testing/files';

it('keeps a thousand choices at the largest table in under 1 MB', async ({ annotate }) => {
  const file = tempFile();
  const store = openStore(file);
  for (let seed = 21, choices = 0; choices < 1000; seed++) {
    const { match } = store.create(originOf(seed, 8), holdersOf('Ann', 'Bob', 8));
    for (; !match.result && choices < 1000; choices++) match.choose(botChoice(match, match.waiting[0]!, 'cadet'));
  }
  // Closing folds the write-ahead log into the file.
  store.close();
  const { size } = fs.statSync(file);
  await annotate(`${size} bytes`);
  expect(size).toBeLessThan(1_000_000);
});
