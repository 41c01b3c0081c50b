import type { Upgrade } from '../card';

export const ionCannon: Upgrade = {
  type: 'upgrade',
  id: 'ioncannon',
  name: 'Ion Cannon',
  slot: 'Cannon',
  points: 3,
  text: '3 dice at range 1 to 3. A hit is exactly 1 damage and 1 ion token.',
  weapon: { dice: 3, minRange: 1, maxRange: 3, ion: true },
};
