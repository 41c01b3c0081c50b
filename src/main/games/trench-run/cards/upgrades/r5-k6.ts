import { lockTargets } from '../../rules/actions/locks';
import type { Upgrade } from '../card';

export const r5k6: Upgrade = {
  type: 'upgrade',
  id: 'r5k6',
  name: 'R5-K6',
  slot: 'Astromech',
  points: 2,
  unique: true,
  text: 'After the ship spends a lock, roll a defence die. An evade locks the same target again, for a later attack.',
  on: {
    lockSpent: {
      // The scenario outranks the card, so no lock is made across areas or zones (TR-52, RU-24).
      when: ({ table, ship, moment }) => lockTargets(table, ship).includes(moment.target),
      effects: ({ ship, moment }) => [
        {
          type: 'rollFor',
          ship: ship.id,
          card: 'r5k6',
          pool: 'green',
          faces: ['evade'],
          then: [{ type: 'gainLock', ship: ship.id, target: moment.target }],
        },
      ],
    },
  },
};
