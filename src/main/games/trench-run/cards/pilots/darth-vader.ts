import type { Pilot } from '../card';

export const darthVader: Pilot = {
  type: 'pilot',
  id: 'darthvader',
  name: 'Darth Vader',
  callSign: 'Vader',
  chassis: 'tieadvanced',
  unique: true,
  printedSkill: 9,
  points: 29,
  elite: true,
  text: 'He may take two different actions in his action step.',
  actionsPerStep: 2,
};
