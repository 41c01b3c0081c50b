import { beginRound, rollForOrder } from '../rules/turn/order';
import { base, step } from './base';

/** BM-10. */
export const order = base.createStateConfig({
  initial: 'newRound',
  states: {
    newRound: step(beginRound, 'roll'),
    roll: step(rollForOrder, 'done'),
    done: { type: 'final' },
  },
  onDone: 'preMove',
});
