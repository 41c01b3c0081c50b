import type { Upgrade } from '../card';

export const engineUpgrade: Upgrade = {
  type: 'upgrade',
  id: 'engineupgrade',
  name: 'Engine Upgrade',
  slot: 'Modification',
  points: 4,
  text: 'Adds boost to the action bar.',
  addsAction: 'boost',
};
