import type { Upgrade } from '../card';

export const millenniumFalcon: Upgrade = {
  type: 'upgrade',
  id: 'millenniumfalcon',
  name: 'Millennium Falcon',
  slot: 'Title',
  points: 1,
  unique: true,
  only: { chassis: 'yt1300' },
  text: 'Adds evade to the action bar.',
  addsAction: 'evade',
};
