import { Match } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { CHARACTER_IDS } from '@shared/battle-monopoly/characters';
import { DEFAULT_SETTINGS } from '@shared/battle-monopoly/setup';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '..';
import { lukeWith, scenario } from '../testing/scenario';

const start = (characters = ['luke', 'vader'], settings = {}) =>
  new Match({ game: battleMonopoly, setup: { characters, settings: { ...DEFAULT_SETTINGS, ...settings } }, seed: 7 });

describe('setting up', () => {
  it.each([2, 3, 4, 5, 6, 7, 8])('MB-1: %i players start on Go with $1,500 each', (players) => {
    const match = new Match({ game: battleMonopoly, setup: battleMonopoly.defaultSetup(players), seed: 7 });
    expect(match.viewFor(null)).toMatchObject({
      round: 1,
      players: Array.from({ length: players }, () => ({ space: 0, cash: 1500, items: [], held: [] })),
      deeds: Array.from({ length: 40 }, () => ({ owner: null, fighters: 0 })),
    });
  });

  it('MB-1: there are never fewer than 2 players or more than 8', () => {
    expect(() => start([])).toThrow('2 to 8 players');
    expect(() => start(['luke'])).toThrow('2 to 8 players');
    expect(() => start([...CHARACTER_IDS, 'luke'])).toThrow(Refusal);
    expect(() => battleMonopoly.defaultSetup(1)).toThrow('2 to 8 players');
    expect(() => battleMonopoly.defaultSetup(9)).toThrow('2 to 8 players');
  });

  it('MB-1: the bank pays out however much the players already hold', () => {
    expect(lukeWith({ cash: 1_000_000 }).landOn(0).cash('luke')).toBe(1_000_500);
  });

  it('BR-3: each character plays once, in any mix of sides', () => {
    expect(() => start(['luke', 'vader', 'luke'])).toThrow('each character can be played only once');
    expect(start(['han', 'chewie']).seats.map(({ side }) => side)).toEqual(['rebels', 'rebels']);
    expect(start(['vader', 'boba', 'stormtrooper']).seats).toHaveLength(3);
  });

  it('BR-3: allies pay each other rent, and may attack each other', () => {
    const game = scenario({ luke: {}, leia: { space: 32, owns: [31] } }).landOn(31);
    expect([game.cash('luke'), game.cash('leia')]).toEqual([1474, 1526]);
    expect(game.options).toContain('attack:leia');
  });

  it('BR-3: cash, Items and held cards are public, and the order of the decks is not', () => {
    const { match } = lukeWith({ cash: 123, items: ['IA-38'], held: [{ card: 'RC-3', as: 'jailCard' }] });
    expect(match.viewFor('vader')).toEqual(match.viewFor('luke'));
    expect(match.viewFor('vader')).toMatchObject({
      players: [{ cash: 123, items: ['IA-38'], held: [{ card: 'RC-3' }] }, {}],
    });
    expect(JSON.stringify(match.viewFor('vader')).match(/[IR][AC]-\d+/g)).toEqual(['IA-38', 'RC-3']);
  });

  it('has all of the variant, every option off but merc rent, and suggests 50 rounds for a quick game', () => {
    expect(Object.entries(DEFAULT_SETTINGS).filter(([, value]) => value)).toEqual([
      ['mercRent', true],
      ['dockingTax', 200],
      ['bounty', 75],
      ['startingCash', 1500],
      ['salary', 300],
      ...['adventures', 'actions', 'traps', 'mercs'].map((part) => [part, true]),
    ]);
    expect(battleMonopoly.defaultSetup()).toMatchObject({ settings: { ...DEFAULT_SETTINGS, roundLimit: 50 } });
  });

  it('BR-87: refuses a side victory with only one side', () => {
    expect(() => start(['luke', 'leia'], { sideVictory: true })).toThrow('needs both Rebels and Imperials');
  });

  it('refuses an unknown character', () => {
    expect(() => start(['luke', 'yoda'])).toThrow('That set-up is not valid (characters.1)');
  });

  it.each([
    ['dockingTax', -1],
    ['dockingTax', 12.5],
    ['dockingTax', 1e9],
    ['bounty', '75'],
    ['bounty', Number.NaN],
    ['roundLimit', 0],
    ['roundLimit', 2.5],
    ['beyondBase', 'yes'],
    ['mercRent', undefined],
    ['loans', true],
    ['startingCash', -1],
    ['salary', 10_001],
    ['dealtDeeds', 15],
    ['auctions', 'yes'],
  ])('refuses the setting %s = %s, and names it', (setting, value) => {
    expect(() => start(undefined, { [setting]: value })).toThrow(new RegExp(`^That set-up is not valid.*${setting}`));
  });

  it.each([null, 'luke', {}, { characters: ['luke', 'vader'] }])('refuses the malformed set-up %j', (setup) => {
    expect(() => battleMonopoly.start(setup, 1)).toThrow(Refusal);
  });
});
