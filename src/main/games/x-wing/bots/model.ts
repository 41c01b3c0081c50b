// What the search is given of an X-Wing game, whatever its scenario.
import type { Candidate, ForwardModel, Study } from '@engine/game';
import { attachment, once } from '@engine/memory';
import type { XWingDecision } from '@shared/x-wing/decision';
import type { Types } from '../rules/state';
import { dialIdeas } from './study/dials';
import { optionIdeas, type Idea } from './study/ideas';
import { outlookIn, playingOn } from './study/playing-on';
import { Gunnery } from './tactics/gunnery';
import { ReachTables } from './tactics/reach';
import { SEARCH } from './tactics/tuning';
import { chanceAt } from './values/danger';
import { outlookOf } from './values/outlook';
import { narrowed } from './wingman';
import type { Tactician } from './tactics/wave-book';

const tables = attachment<Pick<Tactician, 'reachTables' | 'gunnery'>>();

/** `steps` is the budget for a plan. */
export const tablesIn = (memory: object, steps = 0): Tactician => ({
  ...(tables.get(memory) ?? tables.set(memory, { reachTables: new ReachTables(), gunnery: new Gunnery() })),
  isBroad: steps >= SEARCH.broad,
});

/** A decision's share of the budget for a plan. */
export const shareFor = ({ kind }: XWingDecision): number => (kind === 'plan' ? 1 : SEARCH.otherDecisions);

/** However sure the result seems, a move's worth still counts for this much of what it would in an even game. */
const LEAST_STAKE = 0.02;

export const model: ForwardModel<Types> = {
  study(asked, budget): Study<Types> {
    const steps = budget / shareFor(asked.decision);
    const bot = tablesIn(asked.memory ?? {}, steps);
    const view = asked.view();
    const briefing = { ...asked, view: () => view, decision: narrowed(view, asked.decision) };
    const { kind, optional } = briefing.decision;
    const side = view.side ?? 'rebels';
    const { ideas, scene, merge } = (kind === 'plan' && !optional ? dialIdeas : optionIdeas)(briefing, side, bot, {
      most: Math.floor(steps / SEARCH.stepsAnIdea),
      loss: Math.min(SEARCH.mostLoss, steps * SEARCH.lossAStep),
    });

    // Most decisions have one idea, and then need none of this.
    const setOut = once(() => {
      const outlook = outlookOf(scene().expectations.strategy);
      const { odds, slope } = outlook;
      const stake = slope * Math.max(LEAST_STAKE, chanceAt(odds) * chanceAt(-odds));
      return { stake, ...playingOn(briefing, scene(), outlook) };
    });
    const candidateOf = (idea: Idea): Candidate => ({ ...idea, doubt: idea.loss && setOut().stake * idea.loss });
    const candidates = ideas.map(candidateOf);
    return {
      candidates,
      get unsureness() {
        return setOut().stake * SEARCH.unsureness;
      },
      sample: (chance) => setOut().sample(chance),
      policy: (state, decision, chance) => setOut().policy(state, decision, chance),
      value: (state) => setOut().value(state),
      merge(better) {
        const idea = merge?.(better.map((candidate) => candidates.indexOf(candidate)));
        return idea ? candidateOf(idea) : null;
      },
    };
  },

  chances(state, memory) {
    const rebels = chanceAt(outlookIn(state, tablesIn(memory)).odds);
    return Object.fromEntries(
      state.context.table.seats.map(({ id, side }) => [id, side === 'rebels' ? rebels : 1 - rebels]),
    );
  },
};
