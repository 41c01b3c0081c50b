// Whether a move was a mistake, and what it cost. Each look at it has samples of its own.
import { randomBelow } from '@engine/chance';
import type { EngineTypes, Game, Share } from '@engine/game';
import { moveIn } from '@engine/reviewing';
import { sum } from '@engine/statistics';
import { judge, type Judgement } from '../search';
import { playout, type Rules } from '../search/playout';
import { briefingAt, type Moment } from './moments';
import type { Subject } from './subject';
import type { Budget } from './work';

const [GLANCE, SEARCH, MEASURE] = [1, 2, 3];
/** A mistake must cost this much chance, and this many standard errors. */
const [LEAST_COST, CLEARLY] = [0.02, 2];
const [FEWEST_PAIRS, MOST_PAIRS] = [4, 200];
/** A bot does well to trust its first ideas, but that would explain away the rare large loss that a review is after. */
const LEAST_UNSURENESS = 0.03;

const openMinded = ({ sandbox, model }: Game): Rules<EngineTypes> => ({
  sandbox,
  model: {
    ...model,
    study(briefing, budget) {
      const study = model.study(briefing, budget);
      return { ...study, unsureness: Math.max(LEAST_UNSURENESS, study.unsureness) };
    },
  },
});

/** A rough figure for what the move cost, and the steps that it took. */
export function glanceAt(subject: Subject, moment: Moment, budget: number): { cost: number; steps: number } {
  let steps = 0;
  const share: Share = (jobs) => {
    const results = jobs.map((job) => job());
    steps += sum(results.map(([, taken]) => taken));
    return results;
  };
  const briefing = { ...briefingAt(subject, moment, GLANCE), share };
  const cost = judge(openMinded(subject.game), briefing, moment.move, budget)?.difference ?? 0;
  return { cost, steps };
}

/** The best of several moves is partly the luckiest, so the two are played out again, alone and with the same dice. */
function measured(subject: Subject, moment: Moment, { better }: Judgement, budget: number): Judgement {
  const { game } = subject;
  const briefing = briefingAt(subject, moment, MEASURE);
  const [study, seed] = [game.model.study(briefing, budget), randomBelow(briefing.chance, 2 ** 30)];
  const gaps: number[] = [];
  for (let steps = 0; gaps.length < FEWEST_PAIRS || (steps < budget && gaps.length < MOST_PAIRS);) {
    const [gained, first] = playout(game, study, moment.seat, better, seed + gaps.length);
    const [kept, second] = playout(game, study, moment.seat, moment.move, seed + gaps.length);
    gaps.push(gained - kept);
    steps += first + second;
  }
  const difference = sum(gaps) / gaps.length;
  const variance = sum(gaps.map((gap) => (gap - difference) ** 2)) / (gaps.length - 1);
  return { better, difference, error: Math.sqrt(variance / gaps.length) };
}

/**
 * Null unless another move is clearly better. The model has teammates plan around its own idea, so the real plan can seem
 * to fly into them. Hence the move must also be better among the plans that they really made, and the lesser gain counts.
 */
export function mistakeIn(subject: Subject, moment: Moment, { judgement }: Budget): Judgement | null {
  const judged = judge(openMinded(subject.game), briefingAt(subject, moment, SEARCH), moment.move, judgement);
  if (!judged || judged.difference < LEAST_COST / 2) return null;
  const { asFlown, seat, move } = moment;
  const isComparable =
    asFlown && [move, judged.better].every((each) => subject.decisionFor(asFlown, seat, moveIn(each)));
  const cases = isComparable ? [{ ...moment, state: () => asFlown }, moment] : [moment];
  let least: Judgement | null = null;
  for (const each of cases) {
    const found = measured(subject, each, judged, judgement / cases.length);
    if (found.difference < Math.max(LEAST_COST, CLEARLY * found.error)) return null;
    if (!least || found.difference < least.difference) least = found;
  }
  return least;
}
