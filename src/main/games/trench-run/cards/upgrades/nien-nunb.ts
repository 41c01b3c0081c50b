import type { Upgrade } from '../card';
import { countsAsGreen } from '../parts';

export const nienNunb: Upgrade = {
  type: 'upgrade',
  id: 'niennunb',
  name: 'Nien Nunb',
  slot: 'Crew',
  points: 1,
  unique: true,
  only: { side: 'rebels' },
  text: 'Straights may count as green.',
  mayMakeGreen: ({ bearing }) => bearing === 'straight',
  on: { colourChecked: { harmless: true, offers: () => countsAsGreen('niennunb') } },
};
