// Elite upgrades that give a ship an action.
import { listed } from '@shared/words';
import { cardRule } from '@shared/x-wing/phrases';
import type { Maneuver } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import { barrelRollEntries } from '../../rules/actions/repositioning';
import { afterManeuver, asteroidRolls, asteroidsStruck } from '../../rules/asteroids/overlap';
import { diceShowing } from '../../rules/combat/dice';
import { gain, type Frame } from '../../rules/frames';
import { otherFriendsWithin } from '../../rules/measuring';
import { plotCourse } from '../../rules/movement/bumping';
import { wouldFlee } from '../../rules/movement/exits';
import { baseOf, nameOf, obstacles } from '../../rules/pieces';
import { offerUnless, withEffects } from '../../rules/prompt';
import { NO_CARD_MOVE_OFF_SURFACE } from '../../scenarios/terms';
import type { Upgrade } from '../card';
import { forTheRound } from '../common';

const elite = { type: 'upgrade', slot: 'Elite' } as const;

export const daredevil: Upgrade = {
  ...elite,
  id: 'daredevil',
  name: 'Daredevil',
  points: 3,
  text: 'Action: fly a white speed 1 turn and gain 1 stress. Without boost on the action bar, the ship then suffers the hits and crits of 2 attack dice.',
  action({ table, ship, rules }) {
    if (!ship.pose) return [{ id: 'daredevil', verb: 'turn', label: 'Daredevil', ...NO_CARD_MOVE_OFF_SURFACE }];
    const strain: Frame[] = rules.actionBarOf(ship).includes('boost')
      ? []
      : [{ type: 'rollDamage', ship: ship.id, card: 'daredevil', dice: 2 }];
    return (['left', 'right'] as const).map((hand) => {
      const maneuver: Maneuver = { bearing: `turn-${hand}`, speed: 1 };
      const course = plotCourse(baseOf(ship), maneuver, obstacles(table, ship.id));
      const { pose, bumped, touching } = course;
      const struck = asteroidsStruck(table, baseOf(ship), maneuver, course);
      const bump = bumped
        ? { reason: `It would bump into ${listed(touching.map((id) => nameOf(table, id)))}.`, rule: 'XW-14' }
        : undefined;
      return {
        id: `daredevil:${hand}`,
        verb: 'turn',
        label: `Daredevil turn ${hand}`,
        detail: strain.length > 0 ? 'Costs 1 stress, and 2 attack dice of damage' : 'Costs 1 stress',
        warning: wouldFlee(table, ship, pose)
          ? { reason: 'It would fly off the table and be lost.', rule: 'XW-16' }
          : bump,
        ship: ship.id,
        pose,
        maneuver,
        effects: [
          { type: 'fly', ship: ship.id, maneuver, difficulty: 'white', cause: 'card' },
          afterManeuver(table, ship, course, 'white'),
          ...asteroidRolls(ship, struck),
          gain(ship.id, 'stress'),
          ...strain,
        ],
      };
    });
  },
};

export const expertHandling: Upgrade = {
  ...elite,
  id: 'experthandling',
  name: 'Expert Handling',
  points: 2,
  text: 'Action: barrel roll, taking 1 stress if the action bar has no barrel roll. Then the ship may shake off one enemy lock.',
  action({ table, ship, rules }) {
    const [id, label] = ['experthandling', 'Expert Handling roll'];
    const why = ship.actionsTaken.includes('barrel-roll')
      ? { reason: 'It has already rolled this round.', rule: 'XW-21' }
      : rules.whyActionBarred(ship, 'barrel-roll');
    if (why) return [{ id, label, verb: 'barrel-roll', namedCard: id, ...why }];
    const stress = rules.actionBarOf(ship).includes('barrel-roll') ? [] : [gain(ship.id, 'stress')];
    const detail = stress.length > 0 ? 'Costs 1 stress, and may shake off a lock' : 'May shake off a lock';
    return barrelRollEntries(table, ship, id, label).map((entry) =>
      withEffects(
        { ...entry, detail, namedCard: id, ...(!ship.pose && NO_CARD_MOVE_OFF_SURFACE) },
        [{ type: 'takeAction', ship: ship.id, action: 'barrel-roll', free: true }],
        [...stress, { type: 'shedLock', ship: ship.id, card: id }],
      ),
    );
  },
};

export const expose: Upgrade = {
  ...elite,
  id: 'expose',
  name: 'Expose',
  points: 4,
  text: 'Action: 1 more primary attack and 1 less agility for the rest of the round.',
  action: (context) => forTheRound(context, 'expose', 'Expose', '1 more attack die and 1 less agility this round'),
  primaryAttack: ({ ship }) => (ship.primed.includes('expose') ? 1 : 0),
  agility: ({ ship }) => (ship.primed.includes('expose') ? -1 : 0),
};

export const marksmanship: Upgrade = {
  ...elite,
  id: 'marksmanship',
  name: 'Marksmanship',
  points: 3,
  text: 'Action: in each attack this round, the ship may turn one focus result into a crit and the rest into hits.',
  action: (context) =>
    forTheRound(context, 'marksmanship', 'Marksmanship', 'Focus results become a crit and hits when attacking'),
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer({ ship, attack }) {
      const dice = diceShowing(attack, 'red', 'focus');
      if (!ship.primed.includes('marksmanship') || dice.length === 0) return null;
      return {
        label: 'Use Marksmanship',
        detail: 'One focus becomes a crit and the rest hits',
        changes: dice.map((die, index) => ({ die, face: index === 0 ? 'crit' : 'hit' })),
        harmless: true,
      };
    },
  },
};

export const pushTheLimit: Upgrade = {
  ...elite,
  id: 'pushthelimit',
  name: 'Push the Limit',
  points: 3,
  text: 'Once a round, after an action, the ship may take a free action from its action bar and then gain 1 stress.',
  aroundFreeAction: ({ table, ship, rules }) => ({
    before: [{ type: 'prime', ship: ship.id, card: 'pushthelimit' }],
    after: [gain(ship.id, 'stress')],
    detail: 'It then gains 1 stress.',
    warning:
      ship.slot && ship.slot.zone < trenchOf(table.map).zones && rules.mindsStress(ship)
        ? { reason: 'Nothing in the trench sheds stress, so it gets no more actions there.', rule: 'RU-21' }
        : undefined,
  }),
  on: {
    afterAction: {
      when: ({ ship }) => !ship.primed.includes('pushthelimit'),
      frames: ({ ship, rules }) => [
        {
          type: 'pickAction',
          ship: ship.id,
          free: true,
          left: 1,
          among: rules.actionBarOf(ship),
          card: 'pushthelimit',
        },
      ],
    },
  },
};

export const squadLeader: Upgrade = {
  ...elite,
  id: 'squadleader',
  name: 'Squad Leader',
  points: 2,
  unique: true,
  text: 'Action: a friend of lower skill within range 2 may take a free action now.',
  action({ table, ship, rules }) {
    const juniors = otherFriendsWithin(table, ship, 2).filter(
      (friend) => rules.skillOf(table, friend) < rules.skillOf(table, ship),
    );
    const option = { id: 'squadleader', verb: 'give-action', label: 'Squad Leader', ship: ship.id };
    if (juniors.length === 0)
      return [{ ...option, reason: 'No friend of lower skill is within reach.', rule: cardRule('squadleader') }];
    return juniors.map((friend) =>
      offerUnless(
        rules.whyNoFreeAction({ table, ship: friend, rules }),
        { ...option, id: `squadleader:${friend.id}`, label: `Squad Leader: ${friend.name} acts`, target: friend.id },
        [{ type: 'pickAction', ship: friend.id, free: true, left: 1 }],
      ),
    );
  },
};
