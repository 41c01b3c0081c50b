import {
  callNextShip,
  checkColour,
  endActivation,
  finishManeuver,
  move,
  offerAction,
  revealDial,
  rollForAsteroids,
} from '../rules/movement/activation';
import { chart, step } from './base';

const unlessCutShort = { activationCutShort: 'nextShip' };

/** XW-6. */
export const activation = chart({
  initial: 'nextShip',
  states: {
    nextShip: step(callNextShip, 'endOfPhase', { shipIsActive: 'reveal' }),
    reveal: step(revealDial, 'checkColour', unlessCutShort),
    checkColour: step(checkColour, 'move', unlessCutShort),
    move: step(move, 'afterManeuver', unlessCutShort),
    afterManeuver: step(finishManeuver, 'action', unlessCutShort),
    action: step(offerAction, 'nextShip', { struckAsteroid: 'asteroids' }),
    asteroids: step(rollForAsteroids, 'nextShip'),
    endOfPhase: step(endActivation, 'done'),
    done: { type: 'final' },
  },
  onDone: 'combat',
});
