import { diceShowing } from '../../rules/combat/dice-pools';
import type { Upgrade } from '../card';
import { priming } from '../parts';

export const marksmanship: Upgrade = {
  type: 'upgrade',
  id: 'marksmanship',
  name: 'Marksmanship',
  slot: 'Elite',
  points: 3,
  text: 'Action: in each attack this round, the ship may turn one focus result into a crit and the rest into hits.',
  action: (context) =>
    priming(context, 'marksmanship', 'Marksmanship', 'Focus results become a crit and hits when attacking'),
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer({ ship, attack }) {
      const dice = diceShowing(attack, 'red', 'focus');
      if (!ship.primed.includes('marksmanship') || dice.length === 0) return null;
      return {
        label: 'Use Marksmanship',
        detail: 'One focus becomes a crit and the rest hits',
        changes: dice.map((die, index) => ({ die, face: index === 0 ? 'crit' : 'hit' })),
        harmless: true,
      };
    },
  },
};
