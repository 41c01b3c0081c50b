import { diceShowing } from '../../rules/combat/dice-pools';
import type { Pilot } from '../card';

export const lukeSkywalker: Pilot = {
  type: 'pilot',
  id: 'lukeskywalker',
  name: 'Luke Skywalker',
  callSign: 'Luke',
  chassis: 'xwing',
  unique: true,
  printedSkill: 8,
  points: 28,
  elite: true,
  text: 'Each time he defends, he may turn one focus result into an evade.',
  modifies: {
    pool: 'green',
    by: 'defender',
    offer({ attack }) {
      const [die] = diceShowing(attack, 'green', 'focus');
      return die === undefined
        ? null
        : { label: 'Luke turns a focus into an evade', changes: [{ die, face: 'evade' }], harmless: true };
    },
  },
};
