import { beginTurn, offerPreMove } from '../rules/turn/turns';
import { chart, step } from './base';

/** BM-14, BR-10: buying comes before the roll. */
export const preMove = chart({
  initial: 'startOfTurn',
  states: {
    startOfTurn: step(beginTurn, 'buy', { turnCutShort: 'done' }),
    buy: step(offerPreMove, 'done'),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'turnCutShort', target: 'end' }, { target: 'movement' }],
});
