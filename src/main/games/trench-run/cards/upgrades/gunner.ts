import type { Upgrade } from '../card';
import { secondAttack } from '../parts';

export const gunner: Upgrade = {
  type: 'upgrade',
  id: 'gunner',
  name: 'Gunner',
  slot: 'Crew',
  points: 5,
  text: 'After an attack that misses, the ship may make one primary attack at any target, and no more.',
  on: {
    extraAttack: {
      // Luke does the same and more, and only one of them can be used.
      when: ({ ship }) => !ship.upgrades.includes('lukeskywalkercrew'),
      offers: (context) => secondAttack(context, 'gunner'),
    },
  },
};
