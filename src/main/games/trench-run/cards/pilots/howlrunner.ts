import { PRIMARY } from '@shared/trench-run/table';
import { reaches } from '../../rules/measuring';
import type { Pilot } from '../card';
import { oneDie } from '../parts';

export const howlrunner: Pilot = {
  type: 'pilot',
  id: 'howlrunner',
  name: '"Howlrunner"',
  callSign: 'Howlrunner',
  chassis: 'tiefighter',
  unique: true,
  possessive: 'her',
  printedSkill: 8,
  points: 18,
  elite: true,
  text: 'Any other friend at range 1 of her may reroll one die of a primary attack. That includes a surface turret.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    helpsOthers: true,
    offer({ ship, actor, attack }) {
      // TR-47: nothing reaches a trench turret.
      const isHelped = actor.side === ship.side && actor.id !== ship.id && reaches(ship, actor, 1);
      return isHelped && attack.weapon === PRIMARY ? oneDie.rerolled(attack, "Use Howlrunner's reroll") : null;
    },
  },
};
