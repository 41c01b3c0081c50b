import { checkRoundLimit } from '../rules/ending';
import { faceJabba } from '../rules/jabba';
import { endTurn } from '../rules/turns';
import { base, step } from './base';

/** The end of a turn, and of the round if it was the last. */
export const end = base.createStateConfig({
  initial: 'faceJabba',
  states: {
    faceJabba: step(faceJabba, 'endOfTurn'),
    endOfTurn: step(endTurn, 'endOfRound', { roundGoesOn: 'done' }),
    endOfRound: step(checkRoundLimit, 'done'),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'roundGoesOn', target: 'preMove' }, { target: 'order' }],
});
