import { spanInArcs } from '../../rules/measuring';
import { chassisOf } from '../../rules/stats';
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
  text: "He rolls 1 more attack die from outside the defender's firing arcs, and always in the trench.",
  // RU-26.
  extraAttackDice: ({ ship, target }) =>
    ship.area === 'trench' || !spanInArcs(target, ship, chassisOf(target).rearArc) ? 1 : 0,
};
