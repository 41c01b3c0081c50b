import { offerAction } from '../rules/turn/actions';
import { chart, step } from './base';

/** BM-15. Doubles then go back to the roll (BR-10). */
export const action = chart({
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
