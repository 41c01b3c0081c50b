// The named Rebel pilots.
import { notYetRerolled } from '@shared/x-wing/table';
import { diceShowing } from '../../rules/combat/dice';
import { gain } from '../../rules/frames';
import { otherFriendsWithin, reaches } from '../../rules/measuring';
import { offerUnless } from '../../rules/prompt';
import type { Pilot } from '../card';
import { named } from '../common';

export const lukeSkywalker: Pilot = {
  ...named,
  id: 'lukeskywalker',
  name: 'Luke Skywalker',
  callSign: 'Luke',
  chassis: 'xwing',
  printedSkill: 8,
  points: 28,
  elite: true,
  text: 'Each time he defends, he may turn one focus result into an evade.',
  modifies: {
    pool: 'green',
    by: 'defender',
    offer({ attack }) {
      const [die] = diceShowing(attack, 'green', 'focus');
      return die === undefined
        ? null
        : { label: 'Luke turns a focus into an evade', changes: [{ die, face: 'evade' }], harmless: true };
    },
  },
};

export const wedgeAntilles: Pilot = {
  ...named,
  id: 'wedgeantilles',
  name: 'Wedge Antilles',
  callSign: 'Wedge',
  chassis: 'xwing',
  printedSkill: 9,
  points: 29,
  elite: true,
  text: 'A ship that he attacks has 1 less agility.',
  defenderAgility: () => -1,
};

export const biggsDarklighter: Pilot = {
  ...named,
  id: 'biggsdarklighter',
  name: 'Biggs Darklighter',
  callSign: 'Biggs',
  chassis: 'xwing',
  printedSkill: 5,
  points: 25,
  text: 'Other friends at range 1 of him cannot be attacked with a weapon that could be fired at him.',
  forbidsTarget({ ship, target, couldFireAt }) {
    const isScreened = target.side === ship.side && target.id !== ship.id && reaches(ship, target, 1);
    return isScreened && couldFireAt(ship) ? `${ship.name} is covering it, and must be attacked instead.` : null;
  },
};

export const garvenDreis: Pilot = {
  ...named,
  id: 'garvendreis',
  name: 'Garven Dreis',
  callSign: 'Garven',
  chassis: 'xwing',
  printedSkill: 6,
  points: 26,
  text: 'When he spends a focus token, he may hand it to another friend within range 2.',
  on: {
    focusSpent: {
      isIdle: ({ table, ship, rules }) =>
        !otherFriendsWithin(table, ship, 2).some((friend) => rules.mayYetFight(table, friend)),
      offers: ({ table, ship }) =>
        otherFriendsWithin(table, ship, 2).map((friend) => ({
          id: `garvendreis:${friend.id}`,
          verb: 'give-focus',
          label: `Hand the focus to ${friend.name}`,
          target: friend.id,
          effects: [gain(friend.id, 'focus')],
        })),
    },
  },
};

export const dutchVander: Pilot = {
  ...named,
  id: 'dutchvander',
  name: '"Dutch" Vander',
  callSign: 'Dutch',
  chassis: 'ywing',
  printedSkill: 6,
  points: 23,
  text: 'Each time he gains a lock, another friend within range 2 may gain a lock of its own.',
  on: {
    lockGained: {
      offers: ({ table, ship, rules }) =>
        otherFriendsWithin(table, ship, 2).map((friend) =>
          offerUnless(
            rules.whyNoLock({ table, ship: friend, rules }),
            {
              id: `dutchvander:${friend.id}`,
              verb: 'give-lock',
              label: `Let ${friend.name} take a lock`,
              target: friend.id,
            },
            [{ type: 'pickLock', ship: friend.id, card: 'dutchvander' }],
          ),
        ),
    },
  },
};

export const hortonSalm: Pilot = {
  ...named,
  id: 'hortonsalm',
  name: 'Horton Salm',
  callSign: 'Horton',
  chassis: 'ywing',
  printedSkill: 8,
  points: 25,
  text: 'When he attacks at range 2 or 3, he may reroll any of his blanks.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer({ attack }) {
      const among = diceShowing(attack, 'red', 'blank').filter((die) => notYetRerolled(attack, 'red').includes(die));
      return attack.range < 2 || among.length === 0
        ? null
        : { label: "Use Horton's reroll", reroll: { among, all: false } };
    },
  },
};

export const tychoCelchu: Pilot = {
  ...named,
  id: 'tychocelchu',
  name: 'Tycho Celchu',
  callSign: 'Tycho',
  chassis: 'awing',
  printedSkill: 8,
  points: 26,
  elite: true,
  text: 'He may take actions while stressed. Stress still bars his red manoeuvres.',
  logText: 'acted in spite of his stress',
  actsWhenStressed: true,
};

export const arvelCrynyd: Pilot = {
  ...named,
  id: 'arvelcrynyd',
  name: 'Arvel Crynyd',
  callSign: 'Arvel',
  chassis: 'awing',
  printedSkill: 6,
  points: 23,
  text: 'He may attack a ship that he is touching, if it is in his firing arc.',
  logText: 'fired on a ship that he is touching',
  attacksWhenTouching: true,
};

export const hanSolo: Pilot = {
  ...named,
  id: 'hansolo',
  name: 'Han Solo',
  callSign: 'Han',
  chassis: 'yt1300',
  printedSkill: 9,
  points: 46,
  elite: true,
  text: 'When he attacks, he may reroll his whole roll: every die that can still be rerolled, or none.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer({ attack }) {
      const among = notYetRerolled(attack, 'red');
      return among.length === 0 ? null : { label: 'Han rerolls every die', reroll: { among, all: true } };
    },
  },
};

export const landoCalrissian: Pilot = {
  ...named,
  id: 'landocalrissian',
  name: 'Lando Calrissian',
  callSign: 'Lando',
  chassis: 'yt1300',
  printedSkill: 7,
  points: 44,
  elite: true,
  text: 'After his green manoeuvre, another friend at range 1 may take a free action from its action bar.',
  on: {
    afterManeuver: {
      when: ({ moment }) => moment.difficulty === 'green',
      offers: ({ table, ship, rules }) =>
        otherFriendsWithin(table, ship, 1).map((friend) =>
          offerUnless(
            rules.whyNoFreeAction({ table, ship: friend, rules }, rules.actionBarOf(friend)),
            {
              id: `landocalrissian:${friend.id}`,
              verb: 'give-action',
              label: `Let ${friend.name} take a free action`,
              target: friend.id,
            },
            [{ type: 'pickAction', ship: friend.id, free: true, left: 1, among: rules.actionBarOf(friend) }],
          ),
        ),
    },
  },
};

export const chewbacca: Pilot = {
  ...named,
  id: 'chewbacca',
  name: 'Chewbacca',
  callSign: 'Chewbacca',
  chassis: 'yt1300',
  printedSkill: 5,
  points: 42,
  elite: true,
  text: 'Face-up damage cards dealt to him turn face down unresolved.',
  shrugsOffCrits: true,
};
