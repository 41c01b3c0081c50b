import type { Pilot } from '../card';

export const nightBeast: Pilot = {
  type: 'pilot',
  id: 'nightbeast',
  name: '"Night Beast"',
  callSign: 'Night Beast',
  chassis: 'tiefighter',
  unique: true,
  printedSkill: 5,
  points: 15,
  text: 'After his green manoeuvre he may take a free focus action, even if he bumped.',
  on: {
    afterManeuver: {
      when: ({ moment }) => moment.difficulty === 'green',
      frames: ({ ship }) => [
        { type: 'pickAction', ship: ship.id, free: true, left: 1, among: ['focus'], card: 'nightbeast' },
      ],
    },
  },
};
