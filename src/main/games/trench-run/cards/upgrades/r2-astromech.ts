import type { Upgrade } from '../card';
import { countsAsGreen } from '../parts';

export const r2Astromech: Upgrade = {
  type: 'upgrade',
  id: 'r2astromech',
  name: 'R2 Astromech',
  slot: 'Astromech',
  points: 1,
  text: 'Manoeuvres of speed 1 and 2 may count as green.',
  mayMakeGreen: ({ speed }) => speed <= 2,
  on: { colourChecked: { harmless: true, offers: () => countsAsGreen('r2astromech') } },
};
