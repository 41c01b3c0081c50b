import * as rules from '../rules/battle/battle';
import { chart, step } from './base';

const unlessStopped = { battleStopped: 'regroup' };

/** BM-40, BR-59. Each pass from `support` to `pressOn` is one exchange. */
export const propertyCombat = chart({
  initial: 'declare',
  states: {
    declare: step(rules.offerBattle, 'done', { battleDeclared: 'support' }),
    support: step(rules.offerSupport, 'rallyMercs', unlessStopped),
    rallyMercs: step(rules.rallyMercs, 'exchange', unlessStopped),
    exchange: step(rules.exchangeFire, 'pressOn'),
    pressOn: step(rules.offerToPressOn, 'support', unlessStopped),
    regroup: step(rules.offerRegrouping, 'endOfBattle'),
    endOfBattle: step(rules.endBattle, 'done'),
    done: { type: 'final' },
  },
  onDone: 'end',
});
