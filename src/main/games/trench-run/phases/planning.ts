import { beginPlanning } from '../rules/planning';
import { chart, step } from './base';

/** XW-5. */
export const planning = chart({
  initial: 'setDials',
  states: {
    setDials: step(beginPlanning, 'done'),
    done: { type: 'final' },
  },
  onDone: 'activation',
});
