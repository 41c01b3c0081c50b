// Learns what a move does by making it, in a game sampled from what the seat sees.
import { seededChance } from '@engine/chance';
import type { BotMove, EngineTypes, Game, Study } from '@engine/game';
import type { SeatId } from '@shared/play';

export type Rules<T extends EngineTypes> = Pick<Game<T>, 'sandbox' | 'model'>;

/** No policy looks this far ahead. It only ends one that would never stop. */
const MOST_STEPS = 20_000;

/** The value reached and the steps taken. Every move that is tried with one `seed` meets the same secrets and dice. */
export function playout<T extends EngineTypes>(
  rules: Rules<T>,
  study: Study<T>,
  seat: SeatId,
  move: BotMove,
  seed: number,
): [value: number, steps: number] {
  const sandbox = rules.sandbox(study.sample(seededChance(seed)));
  const chance = seededChance(seed, 1);
  sandbox.choose(seat, move);
  let steps = 1;
  for (let decision = sandbox.waiting(); decision && steps < MOST_STEPS; decision = sandbox.waiting(), steps++) {
    const next = study.policy(sandbox.state, decision, chance);
    if (!next) break;
    sandbox.choose(decision.seat, next);
  }
  return [study.value(sandbox.state), steps];
}
