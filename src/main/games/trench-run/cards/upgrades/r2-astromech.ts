import type { Upgrade } from '../card';

export const r2Astromech: Upgrade = {
  type: 'upgrade',
  id: 'r2astromech',
  name: 'R2 Astromech',
  slot: 'Astromech',
  points: 1,
  text: 'Manoeuvres of speed 1 and 2 may count as green.',
  mayMakeGreen: ({ speed }) => speed <= 2,
  on: {
    colourChecked: {
      harmless: true,
      offers: () => [
        {
          id: 'r2astromech',
          verb: 'recolour',
          label: 'Count it as green',
          effects: [{ type: 'recolour', difficulty: 'green' }],
        },
      ],
    },
  },
};
