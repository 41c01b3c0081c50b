import type { Upgrade } from '../card';
import { oneDie } from '../parts';

export const protonTorpedoes: Upgrade = {
  type: 'upgrade',
  id: 'protontorpedoes',
  name: 'Proton Torpedoes',
  slot: 'Torpedo',
  points: 4,
  text: '4 dice at range 2 to 3. Spend a lock on the target and discard this card. One focus result may become a crit.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'spend', discarded: true, attacksPort: true },
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => oneDie.changed(attack, 'The torpedo', 'focus', 'crit'),
  },
};
