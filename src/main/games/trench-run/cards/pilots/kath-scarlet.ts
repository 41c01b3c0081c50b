import { attackOn, resultsOf } from '../../rules/combat/attack';
import { diceShowing } from '../../rules/combat/dice-pools';
import { gain } from '../../rules/frames';
import type { Pilot } from '../card';

export const kathScarlet: Pilot = {
  type: 'pilot',
  id: 'kathscarlet',
  name: 'Kath Scarlet',
  callSign: 'Kath',
  chassis: 'firespray31',
  unique: true,
  possessive: 'her',
  printedSkill: 7,
  points: 38,
  elite: true,
  text: 'A ship whose evades cancel one of her crits gains a stress token.',
  on: {
    resultsCompared: {
      when: ({ table }) => resultsOf(attackOn(table)).left.crits < diceShowing(attackOn(table), 'red', 'crit').length,
      effects: ({ table }) => [gain(attackOn(table).target, 'stress')],
    },
  },
};
