import type { Upgrade } from '../card';

export const slaveI: Upgrade = {
  type: 'upgrade',
  id: 'slavei',
  name: 'Slave I',
  slot: 'Title',
  points: 0,
  unique: true,
  only: { chassis: 'firespray31' },
  text: 'Adds a Torpedo slot.',
  addsSlot: 'Torpedo',
};
