import type { Upgrade } from '../card';
import { damageCard } from '../registry';

export const determination: Upgrade = {
  type: 'upgrade',
  id: 'determination',
  name: 'Determination',
  slot: 'Elite',
  points: 1,
  text: 'A face-up Pilot damage card dealt to this ship is discarded unresolved.',
  on: {
    cardDealt: {
      when: ({ moment }) => moment.faceUp !== null && damageCard(moment.faceUp).trait === 'Pilot',
      effects: ({ ship }) => [{ type: 'discardDealtCard', ship: ship.id }],
    },
  },
};
