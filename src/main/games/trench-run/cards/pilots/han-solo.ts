import { notYetRerolled } from '@shared/trench-run/table';
import type { Pilot } from '../card';

export const hanSolo: Pilot = {
  type: 'pilot',
  id: 'hansolo',
  name: 'Han Solo',
  callSign: 'Han',
  chassis: 'yt1300',
  unique: true,
  printedSkill: 9,
  points: 46,
  elite: true,
  text: 'When he attacks, he may reroll his whole roll: every die that can still be rerolled, or none.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer({ attack }) {
      const among = notYetRerolled(attack, 'red');
      return among.length === 0 ? null : { label: 'Han rerolls every die', reroll: { among, all: true } };
    },
  },
};
