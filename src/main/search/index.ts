// The two things that a search is used for: to choose a move, and to judge one that was chosen.
import type { Advisor, BotMove, Candidate, EngineTypes, SearchBriefing } from '@engine/game';
import { moveIn } from '@engine/reviewing';
import type { Advice } from '@shared/play';
import type { Rules } from './playout';
import { race } from './race';

const adviceOf = (candidate: Candidate): Advice => ({ ...moveIn(candidate), ...candidate.explain() });

/** `budgetFor` gives the engine steps that it may take over a decision. */
export function searchBot<T extends EngineTypes>(
  rules: Rules<T>,
  budgetFor: (decision: T['decision']) => number,
): Advisor<T> {
  function bestFor(briefing: SearchBriefing<T>): Candidate {
    const budget = budgetFor(briefing.decision);
    const [best] = race(rules, rules.model.study(briefing, budget), briefing, budget);
    if (!best) throw new Error('There is no move to make.');
    return best.candidate;
  }
  return { choose: (briefing) => moveIn(bestFor(briefing)), advise: (briefing) => adviceOf(bestFor(briefing)) };
}

export interface Judgement {
  better: Advice;
  /** The chance of winning that `better` would have added, and the standard error of that. */
  difference: number;
  error: number;
}

/** Sets a move beside the best that the search finds, with the same dice. Null if it finds none better. */
export function judge<T extends EngineTypes>(
  rules: Rules<T>,
  briefing: SearchBriefing<T>,
  chosen: BotMove,
  budget: number,
): Judgement | null {
  const study = rules.model.study({ ...briefing, isJudging: true }, budget);
  const isChosen = (move: BotMove) => JSON.stringify(moveIn(move)) === JSON.stringify(moveIn(chosen));
  // Nothing is assumed of a move that the model did not think of, so only the playouts can count against it.
  const made = study.candidates.find(isChosen) ?? { ...chosen, doubt: 0, explain: () => ({ reason: '' }) };
  const candidates = [made, ...study.candidates.filter((candidate) => candidate !== made)];
  const [best] = race(rules, { ...study, candidates, merge: undefined }, briefing, budget);
  if (!best || best.candidate === made || best.gain <= 0) return null;
  return { better: adviceOf(best.candidate), difference: best.gain, error: best.error };
}
