import type { Pilot } from '../card';

export const tychoCelchu: Pilot = {
  type: 'pilot',
  id: 'tychocelchu',
  name: 'Tycho Celchu',
  callSign: 'Tycho',
  chassis: 'awing',
  unique: true,
  printedSkill: 8,
  points: 26,
  elite: true,
  text: 'He may take actions while stressed. Stress still bars his red manoeuvres.',
  tells: 'acted in spite of his stress',
  actsWhenStressed: true,
};
