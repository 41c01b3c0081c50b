import { cleanUp, resolveEndEffects } from '../rules/round-end';
import { chart, step } from './base';

/** XW-8. */
export const end = chart({
  initial: 'effects',
  states: {
    effects: step(resolveEndEffects, 'cleanUp'),
    cleanUp: step(cleanUp, 'done'),
    done: { type: 'final' },
  },
  onDone: 'deployment',
});
