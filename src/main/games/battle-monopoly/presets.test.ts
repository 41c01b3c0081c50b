import { pickOne, seededChance } from '@engine/chance';
import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { percent } from '@engine/testing/playthroughs';
import { PRESETS, PRESET_IDS, likelyMinutes, presetSettings } from '@shared/battle-monopoly/presets';
import { LATER_SETTINGS, defaultSetup } from '@shared/battle-monopoly/setup';
import { LEVELS } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '.';
import { measureGame } from './testing/measuring';

describe('a preset', () => {
  it('is Full unless named, which is the rules as written', () => {
    expect(game.defaultSetup(5, { preset: 'full' })).toEqual(defaultSetup(5));
    expect(game.defaultSetup(5)).toEqual(defaultSetup(5));
  });

  it('gives way to any other setting, in either order', () => {
    const [first, last] = [
      { preset: 'family', mercs: true },
      { mercs: true, preset: 'family' },
    ];
    expect(game.defaultSetup(4, first)).toEqual(game.defaultSetup(4, last));
    expect(game.defaultSetup(4, last)).toMatchObject({ settings: { mercs: true, adventures: false } });
  });

  it.each(['quick', 3, null])('is refused as %j, with the choices', (preset) =>
    expect(() => game.defaultSetup(4, { preset })).toThrow('It must be family, evening or full.'),
  );

  it.each(['family', 'evening'] as const)('%s has a limit that fits its time at any size', (preset) => {
    for (let players = 2; players <= 8; players++) {
      const { roundLimit } = presetSettings(preset, players);
      const [alone, together] = [1, players].map((people) => likelyMinutes(preset, { players, people }, roundLimit));
      // One of two is often bankrupt before the limit.
      expect(together / PRESETS[preset].minutes).toBeGreaterThan(players === 2 ? 0.6 : 0.9);
      expect(together / PRESETS[preset].minutes).toBeLessThan(1.1);
      expect(alone).toBeLessThan(together);
    }
  });

  it.each(['family', 'evening'])('%s sees building and a battle in most games', (preset) => {
    const played = [2, 3, 4, 6].map((players) => measureGame(game.defaultSetup(players, { preset }), 1));
    expect(played.filter(({ hasBuilding, hasBattle }) => hasBuilding && hasBattle).length).toBeGreaterThan(2);
  });
});

it('a Family game never speaks of what is switched off', () => {
  const match = new Match({ game, setup: game.defaultSetup(8, { preset: 'family', roundLimit: 4 }), seed: 2 });
  const said = new Set<string>();
  const keep = (value: unknown) =>
    JSON.stringify(value, (_key, part) => (typeof part === 'string' && part.includes(' ') && said.add(part), part));
  playOut(match, { rebels: 'cadet', imperials: 'veteran' }, ({ position: { events, step }, decisions }) => {
    keep([events, decisions]);
    if (step % 20 === 0) keep(match.game.aids(match.viewFor(null)));
  });
  expect(said.size).toBeGreaterThan(200);
  expect([...said].filter((text) => /Adventure|merc|Black Market|\bItems?\b|\bAction\b|blockade/i.test(text))).toEqual(
    [],
  );
});

it('a set-up from before the house rules starts the same game, and rematches', () => {
  const setup = defaultSetup(3);
  const older = Object.entries(setup.settings).filter(([name]) => !(name in LATER_SETTINGS));
  const old = { ...setup, settings: Object.fromEntries(older) };
  expect(game.start(old, 7)).toEqual(game.start(setup, 7));
  expect(game.rights.rematch(old)).toEqual(game.rights.rematch(setup));
});

it.each(Array.from({ length: 14 }, (_, seed) => seed))('game %i, with house rules at random, ends soundly', (seed) => {
  const chance = seededChance(seed, 3);
  const drawn = Object.entries(LATER_SETTINGS).map(([name, usual]) => {
    const amounts = name === 'dealtDeeds' ? [0, 1, 14] : [0, 7, 300, 10_000];
    return [name, typeof usual === 'boolean' ? percent(chance, 50) : pickOne(chance, amounts)];
  });
  const settings = { preset: PRESET_IDS[seed % 3], ...Object.fromEntries(drawn), roundLimit: 4 };
  const match = new Match({ game, setup: game.defaultSetup(2 + (seed % 7), settings), seed });
  const result = playOut(match, { rebels: 'random', imperials: LEVELS[seed % 4] });
  expect(game.formats.state.parse(match.position.state).context.result).toEqual(result);
});
