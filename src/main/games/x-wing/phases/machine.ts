import { beginPlanning } from '../rules/planning';
import { cleanUp, resolveEndEffects } from '../rules/round-end';
import { activation } from './activation';
import { chart, machineOf, step } from './base';
import { combat } from './combat';
import { deployment } from './deployment';

/** XW-5. */
const planning = chart({
  initial: 'setDials',
  states: {
    setDials: step(beginPlanning, 'done'),
    done: { type: 'final' },
  },
  onDone: 'activation',
});

/** XW-8. */
const end = chart({
  initial: 'effects',
  states: {
    effects: step(resolveEndEffects, 'cleanUp'),
    cleanUp: step(cleanUp, 'done'),
    done: { type: 'final' },
  },
  onDone: 'deployment',
});

/** XW-4. */
export const machine = machineOf('x-wing', { deployment, planning, activation, combat, end });
