// The named pilots of the Firespray.
import { PRIMARY, type Maneuver } from '@shared/x-wing/table';
import { attackOn, diceShowing, resultsOf } from '../../rules/combat/dice';
import { gain } from '../../rules/frames';
import { dialFor, maneuverLabel, maneuverOf } from '../../rules/maneuvers';
import { plotCourse } from '../../rules/movement/bumping';
import { wouldFlee } from '../../rules/movement/exits';
import { baseOf, obstacles } from '../../rules/pieces';
import type { Pilot } from '../card';
import { named, oneDie } from '../common';

export const bobaFett: Pilot = {
  ...named,
  id: 'bobafett',
  name: 'Boba Fett',
  callSign: 'Boba',
  chassis: 'firespray31',
  printedSkill: 8,
  points: 39,
  elite: true,
  text: 'When he reveals a bank, he may switch to the opposite bank of that speed.',
  on: {
    dialRevealed: {
      offers({ table, ship, moment }) {
        const revealed = maneuverOf(moment.dial);
        if (!revealed?.bearing.startsWith('bank')) return [];
        const maneuver: Maneuver = {
          ...revealed,
          bearing: revealed.bearing === 'bank-left' ? 'bank-right' : 'bank-left',
        };
        const { pose } = plotCourse(baseOf(ship), maneuver, obstacles(table, ship.id));
        return [
          {
            id: 'bobafett',
            verb: 'switch-dial',
            label: `Switch to ${maneuverLabel(maneuver).toLowerCase()}`,
            warning: wouldFlee(table, ship, pose)
              ? { reason: 'He would fly off the table and be lost.', rule: 'XW-16' }
              : undefined,
            dial: dialFor(maneuver),
            pose,
            effects: [{ type: 'switchManeuver', maneuver }],
          },
        ];
      },
    },
  },
};

export const kathScarlet: Pilot = {
  ...named,
  id: 'kathscarlet',
  name: 'Kath Scarlet',
  callSign: 'Kath',
  chassis: 'firespray31',
  possessive: 'her',
  printedSkill: 7,
  points: 38,
  elite: true,
  text: 'A ship whose evades cancel one of her crits gains a stress token.',
  on: {
    resultsCompared: {
      when: ({ table }) => resultsOf(attackOn(table)).left.crits < diceShowing(attackOn(table), 'red', 'crit').length,
      effects: ({ table }) => [gain(attackOn(table).target, 'stress')],
    },
  },
};

export const krassisTrelix: Pilot = {
  ...named,
  id: 'krassistrelix',
  name: 'Krassis Trelix',
  callSign: 'Krassis',
  chassis: 'firespray31',
  printedSkill: 5,
  points: 36,
  text: 'When he attacks with a secondary weapon, he may reroll one die.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.weapon === PRIMARY ? null : oneDie.rerolled(attack, "Use Krassis's reroll")),
  },
};
