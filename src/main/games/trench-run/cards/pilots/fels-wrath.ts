import { isDestroyed } from '../../rules/stats';
import type { Pilot } from '../card';

export const felsWrath: Pilot = {
  type: 'pilot',
  id: 'felswrath',
  name: '"Fel\'s Wrath"',
  callSign: "Fel's Wrath",
  chassis: 'tieinterceptor',
  unique: true,
  printedSkill: 5,
  points: 23,
  text: 'Lethal damage removes him only when the Combat phase ends. Until then he plays as usual.',
  tells: 'has lethal damage, and lasts until the Combat phase ends',
  lingers: true,
  on: {
    combatEnded: {
      when: ({ ship }) => isDestroyed(ship),
      frames: ({ ship }) => [{ type: 'removeWreck', ship: ship.id }],
    },
  },
};
