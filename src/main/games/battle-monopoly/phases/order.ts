import { beginRound, rollForOrder } from '../rules/turn/order';
import { chart, step } from './base';

/** BM-10. */
export const order = chart({
  initial: 'newRound',
  states: {
    newRound: step(beginRound, 'roll'),
    roll: step(rollForOrder, 'done'),
    done: { type: 'final' },
  },
  onDone: 'preMove',
});
