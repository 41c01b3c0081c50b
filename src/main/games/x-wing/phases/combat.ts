import { beginCombat, callNextAttacker, endCombat, endCombatTurn } from '../rules/combat/combat-phase';
import { attack } from './attack';
import { chart, step } from './base';

/** XW-7. */
export const combat = chart({
  initial: 'startOfPhase',
  states: {
    startOfPhase: step(beginCombat, 'nextShip'),
    nextShip: step(callNextAttacker, 'endOfPhase', { shipIsActive: 'attack' }),
    attack,
    endOfTurn: step(endCombatTurn, 'nextShip'),
    endOfPhase: step(endCombat, 'done'),
    done: { type: 'final' },
  },
  onDone: 'end',
});
