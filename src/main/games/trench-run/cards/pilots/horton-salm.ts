import { notYetRerolled } from '@shared/trench-run/table';
import { diceShowing } from '../../rules/combat/dice-pools';
import type { Pilot } from '../card';

export const hortonSalm: Pilot = {
  type: 'pilot',
  id: 'hortonsalm',
  name: 'Horton Salm',
  callSign: 'Horton',
  chassis: 'ywing',
  unique: true,
  printedSkill: 8,
  points: 25,
  text: 'When he attacks at range 2 or 3, he may reroll any of his blanks.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer({ attack }) {
      const among = diceShowing(attack, 'red', 'blank').filter((die) => notYetRerolled(attack, 'red').includes(die));
      return attack.range < 2 || among.length === 0
        ? null
        : { label: "Use Horton's reroll", reroll: { among, all: false } };
    },
  },
};
