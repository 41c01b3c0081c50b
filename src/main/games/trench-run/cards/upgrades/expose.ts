import type { Upgrade } from '../card';
import { priming } from '../parts';

export const expose: Upgrade = {
  type: 'upgrade',
  id: 'expose',
  name: 'Expose',
  slot: 'Elite',
  points: 4,
  text: 'Action: 1 more primary attack and 1 less agility for the rest of the round.',
  action: (context) => priming(context, 'expose', 'Expose', '1 more attack die and 1 less agility this round'),
  primaryAttack: ({ ship }) => (ship.primed.includes('expose') ? 1 : 0),
  agility: ({ ship }) => (ship.primed.includes('expose') ? -1 : 0),
};
