import type { Squad } from '@shared/x-wing/squad';

export const ROGUES: Squad = {
  name: 'Rogues 天行者',
  side: 'rebels',
  ships: [
    { pilot: 'lukeskywalker', upgrades: ['r2d2', 'protontorpedoes'] },
    { pilot: 'rookiepilot', upgrades: [] },
  ],
};

/** Over the limit, and with an upgrade that has no slot. */
export const SWARM: Squad = {
  name: 'Too many',
  side: 'imperials',
  ships: [
    { pilot: 'academypilot', upgrades: ['protontorpedoes'] },
    ...Array.from({ length: 5 }, () => ({ pilot: 'academypilot', upgrades: [] })),
  ],
};
