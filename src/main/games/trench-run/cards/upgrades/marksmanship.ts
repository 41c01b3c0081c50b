import { diceShowing } from '../../rules/dice-pools';
import type { Upgrade } from '../card';

export const marksmanship: Upgrade = {
  type: 'upgrade',
  id: 'marksmanship',
  name: 'Marksmanship',
  slot: 'Elite',
  points: 3,
  text: 'Action: in each attack this round, the ship may turn one focus result into a crit and the rest into hits.',
  action: ({ ship }) => [
    {
      id: 'marksmanship',
      verb: 'prime',
      label: 'Marksmanship',
      detail: 'Focus results become a crit and hits when attacking',
      effects: [{ type: 'prime', ship: ship.id, card: 'marksmanship' }],
    },
  ],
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
