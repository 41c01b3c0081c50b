import type { Pilot } from '../card';

export const turrPhennir: Pilot = {
  type: 'pilot',
  id: 'turrphennir',
  name: 'Turr Phennir',
  callSign: 'Turr',
  chassis: 'tieinterceptor',
  unique: true,
  printedSkill: 7,
  points: 25,
  elite: true,
  text: 'After he attacks, he may take a free boost or barrel roll.',
  on: {
    afterAttack: {
      frames: ({ ship }) => [
        {
          type: 'pickAction',
          ship: ship.id,
          free: true,
          left: 1,
          among: ['barrel-roll', 'boost'],
          card: 'turrphennir',
        },
      ],
    },
  },
};
