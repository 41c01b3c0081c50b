import { canTakeOneOf } from '../../rules/actions/actions';
import { otherFriendsWithin } from '../../rules/measuring';
import { actionBarOf } from '../../rules/stats';
import type { Pilot } from '../card';

export const landoCalrissian: Pilot = {
  type: 'pilot',
  id: 'landocalrissian',
  name: 'Lando Calrissian',
  callSign: 'Lando',
  chassis: 'yt1300',
  unique: true,
  printedSkill: 7,
  points: 44,
  elite: true,
  text: 'After his green manoeuvre, another friend at range 1 may take a free action from its action bar.',
  on: {
    afterManeuver: {
      when: ({ moment }) => moment.difficulty === 'green',
      offers: ({ table, ship }) =>
        otherFriendsWithin(table, ship, 1)
          .filter((friend) => canTakeOneOf(table, friend, actionBarOf(friend)))
          .map((friend) => ({
            id: `landocalrissian:${friend.id}`,
            verb: 'give-action',
            label: `Let ${friend.name} take a free action`,
            target: friend.id,
            effects: [{ type: 'pickAction', ship: friend.id, free: true, left: 1, among: actionBarOf(friend) }],
          })),
    },
  },
};
