// Whatever the corrections that are allowed, the rules and the bots play on in whole dollars.
import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { asStored } from '@engine/testing/formats';
import { LOTS, PROPERTIES, REGIONS, groupOf } from '@shared/battle-monopoly/board';
import { CARD_KEYS } from '@shared/battle-monopoly/card-ids';
import { CARD_AMOUNTS, MAX_NAME, RANGES, type Range } from '@shared/battle-monopoly/corrections';
import { defaultSetup } from '@shared/battle-monopoly/setup';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battleMonopoly as game } from '.';
import { changeDeed } from './rules/property/deeds';

const within = ([min, max]: Range) =>
  fc.oneof(fc.constantFrom(min, min, min + 1, max), fc.integer({ min, max: Math.min(max, 499) }));
const money = within(RANGES.money);
const several = (amount, length: number) => fc.array(amount, { minLength: length, maxLength: length });
const name = fc.constantFrom('X', 'W'.repeat(MAX_NAME), '$& <b>李</b>');
const each = (keys, valueOf) => fc.record(Object.fromEntries(keys.map((key) => [key, valueOf(key)])));
const card = fc.record({
  title: name,
  ...Object.fromEntries(Object.entries(CARD_AMOUNTS).map(([amount, { measure }]) => [amount, within(RANGES[measure])])),
});

const corrections = fc.record({
  spaces: each(PROPERTIES, (space) =>
    fc.record({ name, price: money, ...(groupOf(space) && { rents: several(money, 6) }) }),
  ),
  regions: each(REGIONS, () => fc.record({ name, build: within(RANGES.build) })),
  starshipRents: several(money, 4),
  utilityFactors: several(within(RANGES.timesDice), 2),
  cards: each(CARD_KEYS, () => card),
});

/** Each player starts with a region, so that a short game sees building and battles. */
function dealtGame(figures, seed: number) {
  const usual = defaultSetup(3 + (seed % 4));
  const setup = {
    ...usual,
    figures,
    settings: { ...usual.settings, roundLimit: 12, beyondBase: seed % 3 === 0, auctions: seed % 5 < 3 },
  };
  const opening = structuredClone(game.start(setup, seed));
  const { table } = opening.state.context;
  table.players.forEach(({ id }, seat) => {
    for (const lot of LOTS[REGIONS[(seed + seat) % REGIONS.length]]) changeDeed(table, lot, { owner: id });
  });
  return new Match({ game, setup, seed }, { step: 0, choice: null, ...opening });
}

it.each([
  ['random', 'cadet', 6],
  ['cadet', 'veteran', 6],
  // Its search is slow, and tries the same moves as `veteran`'s.
  ['veteran', 'ace', 2],
] as const)('%s and %s finish games with extreme figures', (rebels, imperials, numRuns) => {
  const seen = new Set();
  const check = (figures, seed: number) => {
    const match = dealtGame(figures, seed);
    playOut(match, { rebels, imperials }, ({ position: { events }, decisions }) => {
      for (const { type } of events) seen.add(type);
      const words = JSON.stringify([events, decisions]);
      const slip = /(undefined|NaN|Infinity|\$[\d,]+\.\d|"(amount|cash)":(null|-?\d+\.)|: \.)/.exec(words);
      if (slip) throw new Error(words.slice(Math.max(0, slip.index - 120), slip.index + 40));
    });
    expect(game.formats.state.safeParse(asStored(match.position.state)).error).toBeUndefined();
  };
  fc.assert(fc.property(fc.noBias(corrections), fc.noBias(fc.nat()), check), {
    seed: 1997,
    numRuns,
    endOnFailure: true,
  });
  expect([...seen]).toEqual(expect.arrayContaining(['paid', 'deedsChanged', 'cardPlayed', 'exchanged', 'bankrupt']));
});
