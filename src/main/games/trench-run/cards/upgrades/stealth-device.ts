import { attackOn } from '../../rules/combat/attack';
import type { Upgrade } from '../card';

export const stealthDevice: Upgrade = {
  type: 'upgrade',
  id: 'stealthdevice',
  name: 'Stealth Device',
  slot: 'Modification',
  points: 3,
  text: '1 more agility. Discarded once an attack hits the ship.',
  agility: () => 1,
  on: {
    damageDealt: {
      when: ({ table, ship }) => attackOn(table).target === ship.id,
      frames: ({ ship }) => [{ type: 'discardUpgrade', ship: ship.id, card: 'stealthdevice' }],
    },
  },
};
