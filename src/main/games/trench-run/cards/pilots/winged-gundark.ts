import type { Pilot } from '../card';
import { oneDie } from '../parts';

export const wingedGundark: Pilot = {
  type: 'pilot',
  id: 'wingedgundark',
  name: '"Winged Gundark"',
  callSign: 'Gundark',
  chassis: 'tiefighter',
  unique: true,
  printedSkill: 5,
  points: 15,
  text: 'When he attacks at range 1, he may turn one hit into a crit.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.range === 1 ? oneDie.changed(attack, 'Gundark', 'hit', 'crit') : null),
  },
};
