import type { Upgrade } from '../card';

export const shieldUpgrade: Upgrade = {
  type: 'upgrade',
  id: 'shieldupgrade',
  name: 'Shield Upgrade',
  slot: 'Modification',
  points: 4,
  text: '1 more shield.',
  extraShields: 1,
};
