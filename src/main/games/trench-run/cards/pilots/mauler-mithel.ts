import type { Pilot } from '../card';

export const maulerMithel: Pilot = {
  type: 'pilot',
  id: 'maulermithel',
  name: '"Mauler Mithel"',
  callSign: 'Mauler',
  chassis: 'tiefighter',
  unique: true,
  printedSkill: 7,
  points: 17,
  elite: true,
  text: 'He rolls 1 more attack die at range 1.',
  extraAttackDice: ({ shot }) => (shot.range === 1 ? 1 : 0),
};
