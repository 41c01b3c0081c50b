import type { Upgrade } from '../card';

export const heavyLaserCannon: Upgrade = {
  type: 'upgrade',
  id: 'heavylasercannon',
  name: 'Heavy Laser Cannon',
  slot: 'Cannon',
  points: 7,
  text: '4 dice at range 2 to 3. Crits in the first roll become hits.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, dullsCrits: true },
};
