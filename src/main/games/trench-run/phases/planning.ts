import { beginPlanning } from '../rules/planning';
import { base, step } from './base';

/** XW-5. */
export const planning = base.createStateConfig({
  initial: 'setDials',
  states: {
    setDials: step(beginPlanning, 'done'),
    done: { type: 'final' },
  },
  onDone: 'activation',
});
