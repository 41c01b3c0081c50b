import { faceJabba } from '../rules/abilities/jabba';
import { checkRoundLimit } from '../rules/ending/victory';
import { endTurn } from '../rules/turn/turns';
import { chart, step } from './base';

/** The end of a turn, and of the round if it was the last. */
export const end = chart({
  initial: 'faceJabba',
  states: {
    faceJabba: step(faceJabba, 'endOfTurn'),
    endOfTurn: step(endTurn, 'endOfRound', { roundGoesOn: 'done' }),
    endOfRound: step(checkRoundLimit, 'done'),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'roundGoesOn', target: 'preMove' }, { target: 'order' }],
});
