import { gain } from '../../rules/frames';
import type { Upgrade } from '../card';
import { oneDie } from '../parts';

export const elusiveness: Upgrade = {
  type: 'upgrade',
  id: 'elusiveness',
  name: 'Elusiveness',
  slot: 'Elite',
  points: 2,
  text: 'When it defends unstressed, the ship may take 1 stress to have one attack die rerolled.',
  modifies: {
    pool: 'red',
    by: 'defender',
    offer({ ship, attack }) {
      const reroll = ship.tokens.stress === 0 ? oneDie.rerolled(attack, 'Force a reroll') : null;
      const detail = ship.area === 'trench' ? 'Costs 1 stress, which nothing in the trench sheds' : 'Costs 1 stress';
      return reroll && { ...reroll, detail, cost: [gain(ship.id, 'stress')] };
    },
  },
};
