import type { Game, GameLesson } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { z } from 'zod';
import { battleMonopoly } from './battle-monopoly';
import { dogfight, scenarioGame, trenchRun } from './x-wing';
import { CHALLENGE_IDS, challengeSetup, challengeSetups } from './x-wing/scenarios/challenges';
import { fixedSetup } from './x-wing/scenarios/file';

const GAMES: Game[] = [trenchRun, dogfight, scenarioGame, battleMonopoly];

/** What a saved game may be. */
export const GAME_IDS = GAMES.map(({ id }) => id);

/** What a person may ask to play. A challenge is saved as a game of `scenario`. */
export const PLAYABLE_IDS = [...GAME_IDS.filter((id) => id !== scenarioGame.id), ...CHALLENGE_IDS];

const find = (id: string) => GAMES.find((game) => game.id === id);

export function gameById(id: string): Game {
  const game = find(id);
  if (!game) throw new Refusal(`There is no game "${id}". The games are: ${PLAYABLE_IDS.join(', ')}.`);
  return game;
}

export function lessonFor(id: string): GameLesson {
  const game = find(id);
  if (!game?.lesson) throw new Refusal(`There is no lesson for "${id}".`);
  return { ...game.lesson, game };
}

/** As `gameById`, but a challenge's id gives a game whose usual set-up is that challenge. */
export function playableById(id: string): Game {
  const setup = challengeSetup(id);
  return setup
    ? { ...scenarioGame, defaultSetup: (players, settings) => fixedSetup(setup, players, settings) }
    : gameById(id);
}

export const builtInScenarios = (): { id: string; title: string; kind: 'scenario' | 'challenge' }[] => [
  ...[trenchRun, dogfight].map(({ id, title }) => ({ id, title, kind: 'scenario' as const })),
  ...challengeSetups().map(({ id, scenario: { title } }) => ({ id, title, kind: 'challenge' as const })),
];

/** A scenario goes by its own title. Any other game has none but its kind's. */
export const ownTitleIn = (setup: unknown): string | undefined =>
  z.object({ scenario: z.object({ title: z.string() }) }).safeParse(setup).data?.scenario.title;
