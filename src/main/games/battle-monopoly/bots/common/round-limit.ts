// Its vote on a new round limit. It agrees to anything but cutting the game short for somebody else's win.
import type { BotMove } from '@engine/game';
import type { LimitRefusal } from '@shared/battle-monopoly/bargaining';
import { EXPLAIN_REFUSAL } from '@shared/battle-monopoly/decision';
import { capitalised } from '@shared/words';
import { NARROW_GAP, leadOf, limitObjection, wouldWin } from '../../rules/ending/lead';
import { rivalsOf } from '../../rules/players';
import { isTeammate } from './deals';
import type { Situation } from './scoring';

/** No lead is safe for this many more rounds, and no reply is sure in fewer than these. */
const ROUNDS_LEFT = { ample: 50, least: 2 };

/** It goes by where the limit would be and not by how far it moves, so that small steps gain nothing. */
function objectionTo({ view, me, decision: { vote, offer } }: Situation): LimitRefusal | null {
  if (!vote || vote.rounds === null || vote.rounds >= (vote.limit ?? Infinity)) return null;
  const left = vote.rounds - view.round;
  if (left >= ROUNDS_LEFT.ample) return null;
  // A person who leads could have another seat make the proposal.
  const suspects = rivalsOf(view, me.id)
    .map(({ id }) => id)
    .filter((id) => (id === offer?.from || offer?.people?.includes(id)) && !isTeammate(view, me.id, id));
  // In the first round people are still settling the game's length, and a small lead means nothing.
  const isSettling = (lead: number) => view.round === 1 && left >= ROUNDS_LEFT.least && lead <= NARROW_GAP;
  const leader = wouldWin(view, me.id)
    ? undefined
    : suspects.find((id) => wouldWin(view, id) && !isSettling(leadOf(view, id)));
  if (leader) return { cause: 'leader', favours: leader };
  const chaser = left < ROUNDS_LEFT.least ? suspects.find((id) => leadOf(view, id) >= -NARROW_GAP) : undefined;
  return chaser ? { cause: 'tooClose', favours: chaser } : null;
}

export function voteOnLimit(situation: Situation): BotMove {
  const payload = objectionTo(situation);
  return payload ? { option: EXPLAIN_REFUSAL, payload } : { option: 'accept' };
}

export function whyVote(situation: Situation): string {
  const objection = objectionTo(situation);
  const why = objection && limitObjection(situation.view, objection.favours, objection.cause);
  return why ? `${capitalised(why)}.` : 'It does not cut the game short for the player who proposes it.';
}
