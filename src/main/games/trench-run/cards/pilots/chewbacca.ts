import type { Pilot } from '../card';

export const chewbacca: Pilot = {
  type: 'pilot',
  id: 'chewbacca',
  name: 'Chewbacca',
  callSign: 'Chewbacca',
  chassis: 'yt1300',
  unique: true,
  printedSkill: 5,
  points: 42,
  elite: true,
  text: 'Face-up damage cards dealt to him turn face down unresolved.',
  shrugsOffCrits: true,
};
