import { gain } from '../../rules/frames';
import type { Pilot } from '../card';

export const soontirFel: Pilot = {
  type: 'pilot',
  id: 'soontirfel',
  name: 'Soontir Fel',
  callSign: 'Soontir',
  chassis: 'tieinterceptor',
  unique: true,
  printedSkill: 9,
  points: 27,
  elite: true,
  text: 'Each time he gains a stress token, he may gain a focus token.',
  on: {
    stressGained: {
      harmless: true,
      offers: ({ ship }) => [
        { id: 'soontirfel', verb: 'gain-focus', label: 'Gain a focus token', effects: [gain(ship.id, 'focus')] },
      ],
    },
  },
};
