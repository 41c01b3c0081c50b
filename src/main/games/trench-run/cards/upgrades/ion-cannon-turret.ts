import type { Upgrade } from '../card';

export const ionCannonTurret: Upgrade = {
  type: 'upgrade',
  id: 'ioncannonturret',
  name: 'Ion Cannon Turret',
  slot: 'Turret',
  points: 5,
  text: '3 dice at range 1 to 2, in any direction. A hit is exactly 1 damage and 1 ion token.',
  weapon: { dice: 3, minRange: 1, maxRange: 2, allRound: true, ion: true },
};
