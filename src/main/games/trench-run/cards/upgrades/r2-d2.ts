import { maxShieldsOf } from '../../rules/stats';
import type { Upgrade } from '../card';

export const r2d2: Upgrade = {
  type: 'upgrade',
  id: 'r2d2',
  name: 'R2-D2',
  slot: 'Astromech',
  points: 4,
  unique: true,
  text: 'After a green manoeuvre, the ship may regain 1 shield.',
  on: {
    afterManeuver: {
      harmless: true,
      when: ({ ship, moment }) => moment.difficulty === 'green' && ship.shields < maxShieldsOf(ship),
      offers: ({ ship }) => [
        {
          id: 'r2d2',
          verb: 'recover-shield',
          label: 'Regain a shield',
          effects: [{ type: 'recoverShield', ship: ship.id }],
        },
      ],
    },
  },
};
