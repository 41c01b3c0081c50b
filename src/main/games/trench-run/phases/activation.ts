import {
  callNextShip,
  checkColour,
  endActivation,
  finishManeuver,
  move,
  offerAction,
  revealDial,
} from '../rules/movement/activation';
import type { Play } from '../rules/state';
import { base, rule, step } from './base';

const unlessCutShort = (change: (play: Play) => void, target: string) =>
  base.createStateConfig({
    entry: rule(change),
    always: [
      { guard: 'activationCutShort', target: 'nextShip' },
      { guard: 'settled', target },
    ],
  });

/** XW-6. */
export const activation = base.createStateConfig({
  initial: 'nextShip',
  states: {
    nextShip: {
      entry: rule(callNextShip),
      always: [
        { guard: 'shipIsActive', target: 'reveal' },
        { guard: 'settled', target: 'endOfPhase' },
      ],
    },
    reveal: unlessCutShort(revealDial, 'checkColour'),
    checkColour: unlessCutShort(checkColour, 'move'),
    move: unlessCutShort(move, 'afterManeuver'),
    afterManeuver: unlessCutShort(finishManeuver, 'action'),
    action: step(offerAction, 'nextShip'),
    endOfPhase: step(endActivation, 'done'),
    done: { type: 'final' },
  },
  onDone: 'combat',
});
