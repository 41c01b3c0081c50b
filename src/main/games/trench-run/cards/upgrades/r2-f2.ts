import type { Upgrade } from '../card';
import { priming } from '../parts';

export const r2f2: Upgrade = {
  type: 'upgrade',
  id: 'r2f2',
  name: 'R2-F2',
  slot: 'Astromech',
  points: 3,
  unique: true,
  text: 'Action: 1 more agility for the rest of the round.',
  action: (context) => priming(context, 'r2f2', 'R2-F2', '1 more agility this round'),
  agility: ({ ship }) => (ship.primed.includes('r2f2') ? 1 : 0),
};
