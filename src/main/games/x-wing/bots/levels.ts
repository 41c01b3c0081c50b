// The two stronger levels are one search, with a small budget and a large one.
import type { Advisor } from '@engine/game';
import { COMMIT, type XWingDecision } from '@shared/x-wing/decision';
import { searchBot } from '../../../search';
import type { Types } from '../rules/state';
import { sandbox } from '../stepping';
import { cadet } from './cadet';
import { model, shareFor } from './model';

/** Steps of the engine for a seat's dials. */
const BUDGETS = { veteran: 200, ace: 1200 };

const canCommit = ({ options }: XWingDecision) => options.some(({ id }) => id === COMMIT);

function level(budget: number): Advisor<Types> {
  const { advise, choose } = searchBot<Types>({ sandbox, model }, (decision) => budget * shareFor(decision));
  return {
    choose: (briefing) =>
      (briefing.decision.routine ?? canCommit(briefing.decision)) ? cadet.choose(briefing) : choose(briefing),
    advise(briefing) {
      const advice = advise(briefing);
      const planned = Object.entries((advice.payload as { dials?: object } | undefined)?.dials ?? {});
      const isSet = canCommit(briefing.decision) && planned.every(([id, dial]) => briefing.view().dials[id] === dial);
      return isSet ? { option: COMMIT, reason: 'Ace would set the same dials.' } : advice;
    },
  };
}

export const [veteran, ace] = [level(BUDGETS.veteran), level(BUDGETS.ace)];
