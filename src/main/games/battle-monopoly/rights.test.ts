import { Match } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { CHARACTER_IDS, sideOf } from '@shared/battle-monopoly/characters';
import { DEFAULT_SETTINGS } from '@shared/battle-monopoly/setup';
import { describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '.';
import { STARTS, choicesOf, newGame, setupFor, stateOf, warlike } from './testing/drivers';
import { scenario } from './testing/scenario';

const { rights } = game;

describe('BR-97: what is offered', () => {
  const offered = (...table) => rights.list(scenario(...table).match.position.state);
  const ids = (...table) => offered(...table).map(({ id }) => id);

  it('is a concession for each player still in and each side of two or more, and the call', () => {
    const list = offered({ luke: {}, han: {}, vader: {}, boba: { isBankrupt: true, cash: 0 } });
    expect(list.map(({ id, seats }) => [id, seats])).toEqual([
      ['concede:luke', ['luke']],
      ['concede:han', ['han']],
      ['concede:vader', ['vader']],
      ['concede:rebels', ['luke', 'han']],
      ['call', ['luke', 'han', 'vader']],
    ]);
    expect(list[0].detail).toBe('Luke leaves the game, and everything goes to the bank. The others play on.');
    expect(list[3].detail).toMatch(/That ends the game with a win for Vader\.$/);
  });

  it('is no side when only one is left, and no call in the last round', () => {
    expect(ids({ luke: {}, han: {} }, { settings: { roundLimit: 1 } })).toEqual(['concede:luke', 'concede:han']);
  });

  it('is nothing once the game is over', () => {
    const { result, match } = scenario({ luke: {}, vader: {} }).intervene('concede:luke');
    expect(result).toMatchObject({ winner: 'imperials', seats: ['vader'] });
    expect(rights.list(match.position.state)).toEqual([]);
    expect(() => rights.apply(match.position.state, 'call')).toThrow(Refusal);
  });
});

describe('BR-97: in random games', () => {
  const SEEDS = 14;
  const TRIES_PER_KIND = 2;

  function faultsAt(state) {
    const { table, stack, result, intent } = state.context;
    const gone = table.players.filter(({ isBankrupt }) => isBankrupt).map(({ id }) => id);
    const waiting = JSON.stringify([stack, game.decisions(state).map(({ seat }) => seat)]);
    return [
      ...game.violations(state),
      ...gone.filter((id) => waiting.includes(`"${id}"`)).map((id) => `${id} is out, but in ${waiting}`),
      // Conceding relies on this, and so does not mend an intent.
      intent && 'an intent waits at a decision',
      !result && stack.length === 0 && 'nothing to decide',
      (result || stack[0].type === 'turnMenu') && table.drawn.length > 0 && `${table.drawn} stayed drawn`,
      (result || stack[0].type === 'turnMenu') && table.battle && 'a battle was left open',
    ].filter(Boolean);
  }

  function intervene(seed, before, id) {
    const after = rights.apply(before, id);
    const stale = new Set(game.decisions(before).map((decision) => `${decision.seat} ${decision.id}`));
    expect(game.decisions(after.state).filter((decision) => stale.has(`${decision.seat} ${decision.id}`))).toEqual([]);
    expect(faultsAt(after.state)).toEqual([]);
    game.aids(game.view(after.state, null));
    return new Match({ game, setup: setupFor(seed, 1), seed }, { step: 0, choice: null, ...after });
  }

  it('every intervention leaves a sound game that plays on to its end', () => {
    const tried = new Map();
    for (let seed = 0; seed < SEEDS; seed++) {
      for (const { before, decision } of choicesOf(newGame(seed, STARTS[seed % 3], 3), warlike)) {
        // Rare decisions get as many tries as common ones.
        const kind = `${decision.kind} ${JSON.stringify(before.value)}`;
        if (tried.get(kind) >= TRIES_PER_KIND) continue;
        tried.set(kind, (tried.get(kind) ?? 0) + 1);
        expect(faultsAt(before)).toEqual([]);
        for (const { id } of rights.list(before)) {
          const match = intervene(seed, before, id);
          // Calling the game keeps the rest of it short.
          const canCall = rights.list(stateOf(match)).some((right) => right.id === 'call');
          const rest = canCall ? intervene(seed, stateOf(match), 'call') : match;
          const round = game.round(stateOf(rest));
          const played = [...choicesOf(rest, warlike)];
          expect(played.flatMap(({ after }) => faultsAt(after))).toEqual([]);
          // A later vote may still move the limit (BR-86).
          if (!played.some((made) => made.decision.kind === 'roundLimit'))
            expect(game.round(stateOf(rest))).toBe(round);
        }
      }
    }
    const kinds = [...tried.keys()].map((kind) => kind.split(' ')[0]);
    expect(kinds).toEqual(expect.arrayContaining(['debt', 'trade', 'defence', 'support', 'pressOn', 'pickCard']));
  });
});

describe('a rematch', () => {
  const rematch = (...characters) => rights.rematch({ characters, settings: DEFAULT_SETTINGS }).characters;

  it('keeps the characters that it can, in their seats', () => {
    expect(rematch('han', 'boba')).toEqual(['han', 'boba']);
    expect(rematch('han', 'boba', 'leia')).toEqual(['han', 'boba', 'vader']);
    expect(rematch('stormtrooper', 'vader', 'artoo')).toEqual(['stormtrooper', 'luke', 'artoo']);
  });

  it('swaps the sides of every possible table as nearly as three Imperials allow', () => {
    const rebels = (ids) => ids.filter((id) => sideOf(id) === 'rebels').length;
    for (let mask = 0; mask < 2 ** CHARACTER_IDS.length; mask++) {
      const characters = CHARACTER_IDS.filter((_, place) => mask & (1 << place));
      if (characters.length < 2) continue;
      const settings = { ...DEFAULT_SETTINGS, bounty: 5, sideVictory: new Set(characters.map(sideOf)).size > 1 };
      const next = rights.rematch({ characters, settings });
      expect(next.settings).toEqual(settings);
      expect(game.seatsFor(next)).toHaveLength(characters.length);
      expect(characters.length - rebels(next.characters)).toBe(Math.min(3, rebels(characters)));
    }
  });

  it('refuses a set-up that is not one', () => {
    expect(() => rights.rematch({})).toThrow(Refusal);
  });
});
