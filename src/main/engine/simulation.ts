import type { Level, Result, Side } from '@shared/play';
import { botChoice } from './bot-seats';
import { endingsOf, type Endings } from './census';
import { Match, type Origin } from './match';
import { messageOf } from './refusal';
import { fiveNumbers, sum, wilson, type Rate } from './statistics';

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

export interface Finish {
  winner: Result['winner'];
  rounds: number;
  ending: string;
}

/** One game between bots, as plain data that can leave a thread. */
export type GameRecord = { seed: number; decisions: number } & (Finish | { failure: string });

export function recordGame(origin: Origin, levels: Levels, watch?: (match: Match) => void): GameRecord {
  const { game, seed } = origin;
  let decisions = 0;
  try {
    const match = new Match(origin);
    const { winner } = playOut(match, levels, () => {
      decisions++;
      watch?.(match);
    });
    const { state } = match.position;
    return { seed, decisions, winner, rounds: game.round(state), ending: game.census?.endingOf(state) ?? 'result' };
  } catch (error) {
    return { seed, decisions, failure: messageOf(error) };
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
  /** Shares of all the games. */
  rates: Record<Result['winner'], Rate>;
  /** The shortest finished game, the three quartiles and the longest. */
  rounds: number[];
  endings: Endings;
}

export function tallyOf(records: GameRecord[], milliseconds: number): Tally {
  const games = records.length;
  const finished = records.filter((record) => 'winner' in record);
  const lengths = finished.map(({ rounds }) => rounds);
  const wonBy = (side: Result['winner']) => finished.filter(({ winner }) => winner === side).length;
  const [rebels, imperials, draw] = [wonBy('rebels'), wonBy('imperials'), wonBy('draw')];
  return {
    games,
    wins: { rebels, imperials, draw },
    meanRounds: finished.length > 0 ? sum(lengths) / finished.length : 0,
    decisions: sum(records.map(({ decisions }) => decisions)),
    seconds: Math.round(milliseconds) / 1000,
    failures: games - finished.length,
    rates: { rebels: wilson(rebels, games), imperials: wilson(imperials, games), draw: wilson(draw, games) },
    rounds: fiveNumbers(lengths),
    endings: endingsOf(finished),
  };
}
