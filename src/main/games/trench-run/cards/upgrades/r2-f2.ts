import type { Upgrade } from '../card';

export const r2f2: Upgrade = {
  type: 'upgrade',
  id: 'r2f2',
  name: 'R2-F2',
  slot: 'Astromech',
  points: 3,
  unique: true,
  text: 'Action: 1 more agility for the rest of the round.',
  action: ({ ship }) => [
    {
      id: 'r2f2',
      verb: 'prime',
      label: 'R2-F2',
      detail: '1 more agility this round',
      effects: [{ type: 'prime', ship: ship.id, card: 'r2f2' }],
    },
  ],
  agility: ({ ship }) => (ship.primed.includes('r2f2') ? 1 : 0),
};
