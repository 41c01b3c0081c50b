import type { Pilot } from '../card';

export const darkCurse: Pilot = {
  type: 'pilot',
  id: 'darkcurse',
  name: '"Dark Curse"',
  callSign: 'Dark Curse',
  chassis: 'tiefighter',
  unique: true,
  printedSkill: 6,
  points: 16,
  text: 'A ship that attacks him can neither spend focus tokens on its dice nor reroll them.',
  tells: 'denied his attacker any focus or reroll',
  denies: {
    pool: 'red',
    holds: ({ id, reroll }) => id === 'focus' || reroll !== undefined,
    reason: 'Nobody who attacks Dark Curse may spend a focus or reroll.',
  },
};
