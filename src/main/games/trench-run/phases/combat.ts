import { beginCombat, callNextAttacker, endCombat, endCombatTurn } from '../rules/combat/combat';
import { attack } from './attack';
import { base, rule, step } from './base';

/** XW-7. */
export const combat = base.createStateConfig({
  initial: 'startOfPhase',
  states: {
    startOfPhase: step(beginCombat, 'nextShip'),
    nextShip: {
      entry: rule(callNextAttacker),
      always: [
        { guard: 'shipIsActive', target: 'attack' },
        { guard: 'settled', target: 'endOfPhase' },
      ],
    },
    attack,
    endOfTurn: step(endCombatTurn, 'nextShip'),
    endOfPhase: step(endCombat, 'done'),
    done: { type: 'final' },
  },
  onDone: 'end',
});
