import type { Upgrade } from '../card';
import { oneDie } from '../parts';

export const mercenaryCopilot: Upgrade = {
  type: 'upgrade',
  id: 'mercenarycopilot',
  name: 'Mercenary Copilot',
  slot: 'Crew',
  points: 2,
  text: 'When the ship attacks at range 3, one hit may become a crit.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.range === 3 ? oneDie.changed(attack, 'The copilot', 'hit', 'crit') : null),
  },
};
