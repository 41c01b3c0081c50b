import { reaches } from '../../rules/measuring';
import type { Pilot } from '../card';

export const biggsDarklighter: Pilot = {
  type: 'pilot',
  id: 'biggsdarklighter',
  name: 'Biggs Darklighter',
  callSign: 'Biggs',
  chassis: 'xwing',
  unique: true,
  printedSkill: 5,
  points: 25,
  text: 'Other friends at range 1 of him cannot be attacked with a weapon that could be fired at him.',
  forbidsTarget({ ship, target, couldFireAt }) {
    const isScreened = target.side === ship.side && target.id !== ship.id && reaches(ship, target, 1);
    return isScreened && couldFireAt(ship) ? `${ship.name} is covering it, and must be attacked instead.` : null;
  },
};
