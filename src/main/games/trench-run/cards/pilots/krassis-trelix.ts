import { PRIMARY } from '@shared/trench-run/table';
import type { Pilot } from '../card';
import { oneDie } from '../parts';

export const krassisTrelix: Pilot = {
  type: 'pilot',
  id: 'krassistrelix',
  name: 'Krassis Trelix',
  callSign: 'Krassis',
  chassis: 'firespray31',
  unique: true,
  printedSkill: 5,
  points: 36,
  text: 'When he attacks with a secondary weapon, he may reroll one die.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.weapon === PRIMARY ? null : oneDie.rerolled(attack, "Use Krassis's reroll")),
  },
};
