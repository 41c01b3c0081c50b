import type { Pilot } from '../card';

export const wedgeAntilles: Pilot = {
  type: 'pilot',
  id: 'wedgeantilles',
  name: 'Wedge Antilles',
  callSign: 'Wedge',
  chassis: 'xwing',
  unique: true,
  printedSkill: 9,
  points: 29,
  elite: true,
  text: 'A ship that he attacks has 1 less agility.',
  defenderAgility: () => -1,
};
