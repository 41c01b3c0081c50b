import type { Upgrade } from '../card';
import { oneDie, secondAttack } from '../parts';

export const lukeSkywalkerCrew: Upgrade = {
  type: 'upgrade',
  id: 'lukeskywalkercrew',
  name: 'Luke Skywalker',
  slot: 'Crew',
  points: 7,
  unique: true,
  xws: 'lukeskywalker',
  only: { side: 'rebels' },
  text: 'After an attack that misses, the ship may make one primary attack at any target, and no more. In it, one focus result may become a hit.',
  on: { extraAttack: { offers: (context) => secondAttack(context, 'lukeskywalkercrew') } },
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.nth > 1 ? oneDie.changed(attack, 'Luke', 'focus', 'hit') : null),
  },
};
