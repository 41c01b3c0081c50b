import type { Game } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { battleMonopoly } from './battle-monopoly';
import { trenchRun } from './trench-run';

const GAMES: Game[] = [trenchRun, battleMonopoly];

export function gameById(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game)
    throw new Refusal(`There is no game "${id}". The games are: ${GAMES.map((known) => known.id).join(', ')}.`);
  return game;
}
