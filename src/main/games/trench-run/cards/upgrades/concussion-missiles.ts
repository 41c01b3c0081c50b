import type { Upgrade } from '../card';
import { oneDie } from '../parts';

export const concussionMissiles: Upgrade = {
  type: 'upgrade',
  id: 'concussionmissiles',
  name: 'Concussion Missiles',
  slot: 'Missile',
  points: 4,
  text: '4 dice at range 2 to 3. Spend a lock on the target and discard this card. One blank may become a hit.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'spend', discarded: true },
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => oneDie.changed(attack, 'The missile', 'blank', 'hit'),
  },
};
