// What the search is given of an X-Wing game, whatever its scenario.
import type { Candidate, ForwardModel, Study } from '@engine/game';
import { attachment } from '@engine/memory';
import type { Types } from '../rules/state';
import { dialIdeas } from './study/dials';
import { optionIdeas, type Idea } from './study/ideas';
import { oddsIn, playingOn } from './study/playing-on';
import { Gunnery } from './tactics/gunnery';
import { ReachTables } from './tactics/reach';
import type { Tactician } from './tactics/strategy';
import { SEARCH } from './tactics/tuning';
import { chanceAt, outlookOf } from './values/outlook';
import { narrowed } from './wingman';

const tables = attachment<Tactician>();

export const tablesIn = (memory: object) =>
  tables.get(memory) ?? tables.set(memory, { reachTables: new ReachTables(), gunnery: new Gunnery() });

/** However sure the result seems, a move's worth still counts for this much of what it would in an even game. */
const LEAST_STAKE = 0.02;

export const model: ForwardModel<Types> = {
  study(asked, budget): Study<Types> {
    const bot = tablesIn(asked.memory ?? {});
    const view = asked.view();
    const briefing = { ...asked, view: () => view, decision: narrowed(view, asked.decision) };
    const { kind, optional, seat } = briefing.decision;
    const side = view.side ?? 'rebels';
    const think = (steps: number) =>
      kind === 'plan' && !optional ? dialIdeas(briefing, view, side, bot, steps) : optionIdeas(briefing, side, bot, steps);
    const { ideas, scene, merge } = think(budget);
    if (!scene) return { candidates: ideas.map((idea) => ({ ...idea, doubt: 0 })) };

    const { odds, slope } = outlookOf(scene.expectations.strategy);
    const stake = slope * Math.max(LEAST_STAKE, chanceAt(odds) * chanceAt(-odds));
    const candidateOf = (idea: Idea): Candidate => ({ ...idea, doubt: stake * idea.loss });
    const candidates = ideas.map(candidateOf);
    return {
      candidates,
      trial: {
        unsureness: stake * SEARCH.unsureness,
        ...playingOn(briefing, scene, slope),
        merge(better) {
          const idea = merge?.(better.map((candidate) => candidates.indexOf(candidate)));
          return idea ? candidateOf(idea) : null;
        },
      },
    };
  },

  chances(state, memory) {
    const rebels = chanceAt(oddsIn(state, tablesIn(memory)));
    return Object.fromEntries(state.context.table.seats.map(({ id, side }) => [id, side === 'rebels' ? rebels : 1 - rebels]));
  },
};
