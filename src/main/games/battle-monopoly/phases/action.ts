import { offerAction } from '../rules/turn/actions';
import { base, step } from './base';

/** BM-15. Doubles then go back to the roll (BR-10). */
export const action = base.createStateConfig({
  initial: 'choose',
  states: {
    choose: step(offerAction, 'done'),
    done: { type: 'final' },
  },
  onDone: [
    { guard: 'turnCutShort', target: 'end' },
    { guard: 'rollsAgain', target: 'movement' },
    { target: 'propertyCombat' },
  ],
});
