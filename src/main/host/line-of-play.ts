// The game as a bot is asked about it. While sides plan at once, that leaves out all that the other side has done.
import { Match } from '@engine/match';
import type { Choice, Side } from '@shared/play';
import { orNull } from '../storage/failures';
import type { SavedGame } from '../storage/saved-game';

export interface Line {
  match: Match;
  /** A saved step's id, and the choices that lead on from it to the match's position. */
  from: number;
  choices: Choice[];
}

export const wholeLine = ({ match, head }: SavedGame): Line => ({ match, from: head, choices: [] });

/**
 * A match of its own, in which this side plans first. A bot's generator comes from the step's number, so its moves
 * would otherwise depend on how far the other side had got. Null if the side's choices cannot be made without theirs.
 */
export function planningAlone({ steps, head, origin, match: real }: SavedGame, side: Side): Line | null {
  const choices: Choice[] = [];
  let start = steps.info(head);
  for (; start.isSecret && !start.reveals && start.choice && start.parent !== null; start = steps.info(start.parent))
    if (real.seat(start.choice.seat).side === side) choices.unshift(start.choice);
  const state = start.id === head ? real.position.state : steps.state(start.id);
  const match = new Match(origin, { step: start.step, choice: null, state, events: [] });
  return orNull(() => {
    for (const choice of choices) match.choose(choice);
    return { match, from: start.id, choices };
  });
}
