import fs from 'node:fs';
import { botChoice } from '@engine/bot-seats';
import { expect, it } from 'vitest';
import { battleMonopoly } from '../games/battle-monopoly';
import { playOne, warlike } from '../games/battle-monopoly/testing/drivers';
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

it('keeps a long game of Battle Monopoly for eight in under 1 MB a thousand choices', async ({ annotate }) => {
  const file = tempFile();
  const store = openStore(file);
  const setup = battleMonopoly.defaultSetup(8);
  setup.settings.roundLimit = 200;
  const holders = Object.fromEntries(setup.characters.map((id) => [id, { type: 'person', name: 'Ann' }]));
  const { match } = store.create({ game: battleMonopoly, setup, seed: 1 }, holders);
  while (!match.result && match.position.step < 2500) playOne(match, warlike);
  store.close();
  const { size } = fs.statSync(file);
  await annotate(`${size} bytes for ${match.position.step} choices`);
  expect(match.position.step).toBeGreaterThan(1000);
  expect(size / match.position.step).toBeLessThan(1000);
});
