import type { Game, GameLesson } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { battleMonopoly } from './battle-monopoly';
import { dogfight, scenarioGame, trenchRun } from './x-wing';

const GAMES: Game[] = [trenchRun, dogfight, scenarioGame, battleMonopoly];

export const GAME_IDS = GAMES.map(({ id }) => id);

const find = (id: string) => GAMES.find((game) => game.id === id);

export function gameById(id: string): Game {
  const game = find(id);
  if (!game) throw new Refusal(`There is no game "${id}". The games are: ${GAME_IDS.join(', ')}.`);
  return game;
}

export function lessonFor(id: string): GameLesson {
  const game = find(id);
  if (!game?.lesson) throw new Refusal(`There is no lesson for "${id}".`);
  return { ...game.lesson, game };
}
