import * as rules from '../rules/combat/attack';
import { base, rule, step } from './base';

/** XW-27, one state a step. */
export const attack = base.createStateConfig({
  initial: 'declare',
  states: {
    declare: {
      entry: rule(rules.chooseTarget),
      always: [
        { guard: 'attackDeclared', target: 'rollAttack' },
        { guard: 'settled', target: 'done' },
      ],
    },
    rollAttack: step(rules.rollAttackDice, 'modifyAttack'),
    modifyAttack: step(rules.modifyAttackDice, 'rollDefense'),
    rollDefense: step(rules.rollDefenseDice, 'modifyDefense'),
    modifyDefense: step(rules.modifyDefenseDice, 'compare'),
    compare: step(rules.compareResults, 'dealDamage'),
    dealDamage: {
      entry: rule(rules.dealDamage),
      always: [
        { guard: 'weaponRollsAgain', target: 'rollAttack' },
        { guard: 'settled', target: 'afterAttack' },
      ],
    },
    afterAttack: step(rules.afterAttack, 'declareFollowUp'),
    declareFollowUp: step(rules.declareFollowUp, 'removeDestroyed'),
    removeDestroyed: step(rules.finishAttack, 'done'),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'attackGranted', target: 'attack', reenter: true }, { target: 'endOfTurn' }],
});
