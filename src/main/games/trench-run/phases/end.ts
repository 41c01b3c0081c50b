import { cleanUp, resolveEndEffects } from '../rules/round-end';
import { base, step } from './base';

/** XW-8. */
export const end = base.createStateConfig({
  initial: 'effects',
  states: {
    effects: step(resolveEndEffects, 'cleanUp'),
    cleanUp: step(cleanUp, 'done'),
    done: { type: 'final' },
  },
  onDone: 'deployment',
});
