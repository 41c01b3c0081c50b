import type { Upgrade } from '../card';

export const homingMissiles: Upgrade = {
  type: 'upgrade',
  id: 'homingmissiles',
  name: 'Homing Missiles',
  slot: 'Missile',
  points: 5,
  text: '4 dice at range 2 to 3. It needs a lock on the target, but keeps it. Discard this card. The target cannot spend evade tokens.',
  tells: "ruled out its target's evade token",
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'keep', discarded: true },
  denies: {
    pool: 'green',
    holds: ({ id }) => id === 'evade',
    reason: 'Evade tokens cannot be spent against Homing Missiles.',
  },
};
