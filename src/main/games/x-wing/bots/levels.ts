// The two stronger levels are one search, with a small budget and a large one.
import type { Advisor, BotMove, SearchBriefing } from '@engine/game';
import { COMMIT, type XWingDecision } from '@shared/x-wing/decision';
import type { Dial, ShipId } from '@shared/x-wing/table';
import { searchBot } from '../../../search';
import type { Types } from '../rules/state';
import { sandbox } from '../stepping';
import { cadet } from './cadet';
import { model, shareFor } from './model';

/** Steps of the engine for a seat's dials. */
const BUDGETS = { veteran: 200, ace: 1200 };

const canCommit = ({ options }: XWingDecision) => options.some(({ id }) => id === COMMIT);

const dialsIn = ({ payload }: BotMove) => (payload as { dials: Record<ShipId, Dial> }).dials;

/** A search with other samples may pick another of its close candidates, and advice should not keep changing. */
function areOwnDials(briefing: SearchBriefing<Types>, budget: number): boolean {
  const plans = model.study(briefing, budget).candidates.map(dialsIn);
  const { dials } = briefing.view();
  return Object.keys(plans[0] ?? {}).every((id) => plans.some((plan) => plan[id] === dials[id]));
}

function level(budget: number): Advisor<Types> {
  const { advise, choose } = searchBot<Types>({ sandbox, model }, (decision) => budget * shareFor(decision));
  return {
    choose: (briefing) =>
      (briefing.decision.routine ?? canCommit(briefing.decision)) ? cadet.choose(briefing) : choose(briefing),
    advise: (briefing) =>
      canCommit(briefing.decision) && areOwnDials(briefing, budget)
        ? { option: COMMIT, reason: 'Ace has nothing better than these dials.' }
        : advise(briefing),
  };
}

export const [veteran, ace] = [level(BUDGETS.veteran), level(BUDGETS.ace)];
