import { spanInArc } from '../../rules/measuring';
import type { Pilot } from '../card';

export const backstabber: Pilot = {
  type: 'pilot',
  id: 'backstabber',
  name: '"Backstabber"',
  callSign: 'Backstabber',
  chassis: 'tiefighter',
  unique: true,
  printedSkill: 6,
  points: 16,
  text: "He rolls 1 more attack die from outside the defender's firing arc, and always in the trench.",
  // RU-26.
  extraAttackDice: ({ ship, target }) => (ship.area === 'trench' || !spanInArc(target, ship) ? 1 : 0),
};
