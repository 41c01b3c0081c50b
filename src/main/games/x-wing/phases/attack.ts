import * as rules from '../rules/combat/attack';
import { chart, step } from './base';

/** XW-27, one state a step. */
export const attack = chart({
  initial: 'declare',
  states: {
    declare: step(rules.chooseTarget, 'done', { attackDeclared: 'rollAttack' }),
    rollAttack: step(rules.rollAttackDice, 'modifyAttack'),
    modifyAttack: step(rules.modifyAttackDice, 'rollDefense'),
    rollDefense: step(rules.rollDefenseDice, 'modifyDefense'),
    modifyDefense: step(rules.modifyDefenseDice, 'compare'),
    compare: step(rules.compareResults, 'dealDamage'),
    dealDamage: step(rules.dealDamage, 'afterAttack', { weaponRollsAgain: 'rollAttack' }),
    afterAttack: step(rules.afterAttack, 'declareFollowUp'),
    declareFollowUp: step(rules.declareFollowUp, 'removeDestroyed'),
    removeDestroyed: step(rules.finishAttack, 'done'),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'attackGranted', target: 'attack', reenter: true }, { target: 'endOfTurn' }],
});
