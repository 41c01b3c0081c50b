import type { Upgrade } from '../card';

export const clusterMissiles: Upgrade = {
  type: 'upgrade',
  id: 'clustermissiles',
  name: 'Cluster Missiles',
  slot: 'Missile',
  points: 4,
  text: '3 dice at range 1 to 2, rolled twice at one target. Spend a lock on the target and discard this card.',
  weapon: { dice: 3, minRange: 1, maxRange: 2, lock: 'spend', discarded: true, rolls: 2 },
};
