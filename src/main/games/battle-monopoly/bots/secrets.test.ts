import { botChoice, briefingFor } from '@engine/bot-seats';
import { Match } from '@engine/match';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import { LEVELS } from '@shared/play';
import { expect, it } from 'vitest';
import { newGame, setupFor, stateOf, withOtherSecrets } from '../testing/drivers';

function twinOf(match: Match, rounds: number) {
  const state = withOtherSecrets(stateOf(match), match.seed + match.position.step);
  expect(state.context.secrets.adventures).not.toEqual(stateOf(match).context.secrets.adventures);
  const { game, seed } = match;
  return new Match({ game, seed, setup: setupFor(seed, rounds) }, { ...match.position, state });
}

it('no level chooses differently when the hidden decks and dice change', () => {
  const kinds: string[] = [];
  for (const [seed, start, rounds] of [
    [2, 'fresh', 12],
    [9, 'built up', 8],
  ] as const) {
    const match = newGame(seed, start, rounds);
    while (!match.result) {
      const twin = twinOf(match, rounds);
      // `ace` is `veteran` with more steps, so to save time it is asked at only some decisions.
      const levels = LEVELS.filter((level) => level !== 'ace' || match.position.step % 8 === 0);
      const choicesIn = (game: Match) => levels.map((level) => botChoice(game, game.waiting[0], level));
      const choices = choicesIn(match);
      expect(choicesIn(twin)).toEqual(choices);
      expect(briefingFor(twin, twin.waiting[0]).seen()).toEqual(briefingFor(match, match.waiting[0]).seen());
      kinds.push((match.waiting[0] as MonopolyDecision).kind);
      match.choose(choices[LEVELS.indexOf('veteran')]);
    }
  }
  expect(kinds.length).toBeGreaterThan(250);
  expect(kinds).toEqual(expect.arrayContaining(['turn', 'buy', 'faceCard', 'encounter', 'pickCard', 'debt']));
});
