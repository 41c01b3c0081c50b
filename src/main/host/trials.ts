// A game that the computer plays against itself, to show how fair a set-up is.
import { botChoice } from '@engine/bot-seats';
import { Match } from '@engine/match';
import type { Level, Result } from '@shared/play';
import { gameById } from '../games/registry';

/** No limit that a scenario can set is later. */
const MOST_ROUNDS = 100;

export interface Trial {
  game: string;
  setup: unknown;
  seed: number;
  level: Level;
}

export interface TrialOutcome {
  winner: Result['winner'] | null;
  ending: string;
  rounds: number;
}

const botMemory = {};

export function playTrial({ game: id, setup, seed, level }: Trial): TrialOutcome {
  const game = gameById(id);
  const match = new Match({ game, setup, seed, botMemory });
  const rounds = () => game.round(match.position.state);
  for (let [open] = match.waiting; open && rounds() <= MOST_ROUNDS; [open] = match.waiting)
    match.choose(botChoice(match, open, level));
  return { winner: match.result?.winner ?? null, ending: match.result?.ending ?? 'unfinished', rounds: rounds() };
}
