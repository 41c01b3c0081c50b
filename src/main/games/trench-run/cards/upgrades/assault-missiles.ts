import type { Upgrade } from '../card';

export const assaultMissiles: Upgrade = {
  type: 'upgrade',
  id: 'assaultmissiles',
  name: 'Assault Missiles',
  slot: 'Missile',
  points: 5,
  text: '4 dice at range 2 to 3. Spend a lock on the target and discard this card. A hit also does 1 damage to every other ship at range 1 of the target; in the trench, to its whole zone and to a firer there.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'spend', discarded: true, splashes: true },
};
