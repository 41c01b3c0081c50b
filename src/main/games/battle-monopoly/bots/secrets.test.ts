import { botChoice } from '@engine/bot-seats';
import { seededChance, shuffled } from '@engine/chance';
import { Match } from '@engine/match';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import { LEVELS, SIDES } from '@shared/play';
import { klona } from 'klona/json';
import { expect, it } from 'vitest';
import { newGame, setupFor, stateOf } from '../testing/drivers';

/** The same table, with every face-down deck in another order and other dice to come. */
function withOtherSecrets(match: Match, rounds: number) {
  const state = klona(stateOf(match));
  const { secrets } = state.context;
  secrets.chance = seededChance(match.seed + 1000, match.position.step);
  for (const decks of [secrets.cards, secrets.adventures]) {
    for (const side of SIDES) decks[side] = shuffled(secrets.chance, decks[side]);
  }
  expect(secrets.adventures).not.toEqual(stateOf(match).context.secrets.adventures);
  const { game, seed } = match;
  return new Match({ game, seed, setup: setupFor(seed, rounds) }, { ...match.position, state });
}

it('no level chooses differently when the hidden decks and dice change', { timeout: 60_000 }, () => {
  const kinds: string[] = [];
  for (const [seed, start, rounds] of [
    [2, 'fresh', 12],
    [9, 'built up', 8],
  ] as const) {
    const match = newGame(seed, start, rounds);
    while (!match.result) {
      const twin = withOtherSecrets(match, rounds);
      const choicesIn = (game: Match) => LEVELS.map((level) => botChoice(game, game.waiting[0], level));
      expect(choicesIn(twin)).toEqual(choicesIn(match));
      kinds.push((match.waiting[0] as MonopolyDecision).kind);
      match.choose(botChoice(match, match.waiting[0], 'ace'));
    }
  }
  expect(kinds.length).toBeGreaterThan(250);
  expect(kinds).toEqual(expect.arrayContaining(['turn', 'buy', 'faceCard', 'encounter', 'pickCard', 'debt']));
});
