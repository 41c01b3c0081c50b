import type { Upgrade } from '../card';

export const weaponsEngineer: Upgrade = {
  type: 'upgrade',
  id: 'weaponsengineer',
  name: 'Weapons Engineer',
  slot: 'Crew',
  points: 3,
  text: 'The ship may hold locks on two ships, and may take both whenever it gains a lock.',
  holdsTwoLocks: true,
};
