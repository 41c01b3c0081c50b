import type { Level, Result, Side } from '@shared/play';
import { botChoice } from './bot-seats';
import { Match, type Origin } from './match';
import { messageOf } from './refusal';

/** Far beyond any real game, so reaching it means a stall. */
const MAX_CHOICES = 100_000;

export type Levels = Record<Side, Level>;

/** Plays a game to its end between bots. Throws on a fault, a stall or a broken invariant. */
export function playOut(match: Match, levels: Levels, afterChoice?: (match: Match) => void): Result {
  for (;;) {
    const violations = match.game.violations(match.position.state);
    if (violations.length > 0) throw new Error(violations.join(' '));
    if (match.result) return match.result;
    const [decision] = match.waiting;
    if (!decision || match.position.step >= MAX_CHOICES) throw new Error('The game stalled.');
    match.choose(botChoice(match, decision, levels[match.seat(decision.seat).side]));
    afterChoice?.(match);
  }
}

export interface Tally {
  games: number;
  wins: Record<Result['winner'], number>;
  /** Over the games that finished. */
  meanRounds: number;
  decisions: number;
  seconds: number;
  failures: number;
}

export function simulate(
  { games, levels, ...origin }: Origin & { games: number; levels: Levels },
  onFailure: (seed: number, cause: string) => void,
  watch?: (match: Match) => void,
): Tally {
  const began = performance.now();
  const wins = { rebels: 0, imperials: 0, draw: 0 };
  let [rounds, decisions, failures] = [0, 0, 0];
  for (let seed = origin.seed; seed < origin.seed + games; seed++) {
    try {
      const match = new Match({ ...origin, seed });
      const afterChoice = () => {
        decisions++;
        watch?.(match);
      };
      wins[playOut(match, levels, afterChoice).winner]++;
      rounds += origin.game.round(match.position.state);
    } catch (error) {
      failures++;
      onFailure(seed, messageOf(error));
    }
  }
  const meanRounds = games > failures ? rounds / (games - failures) : 0;
  return { games, wins, meanRounds, decisions, seconds: Math.round(performance.now() - began) / 1000, failures };
}
