// Elite upgrades that take no action.
import { attackOn } from '../../rules/combat/dice';
import { gain } from '../../rules/frames';
import { otherFriendsWithin, reaches } from '../../rules/measuring';
import { piece, piecesInPlay } from '../../rules/pieces';
import type { AbilityContext, Upgrade } from '../card';
import { oneDie } from '../common';

const elite = { type: 'upgrade', slot: 'Elite' } as const;

export const deadeye: Upgrade = {
  ...elite,
  id: 'deadeye',
  name: 'Deadeye',
  points: 1,
  only: { base: 'small' },
  text: 'Small ships only. A focus token may stand in for the lock that a weapon needs, and is spent if the lock would be.',
  focusStandsForLock: true,
};

export const determination: Upgrade = {
  ...elite,
  id: 'determination',
  name: 'Determination',
  points: 1,
  text: 'A face-up Pilot damage card dealt to this ship is discarded unresolved.',
  on: {
    cardDealt: {
      when: ({ moment, rules }) => moment.faceUp !== null && rules.damageCard(moment.faceUp).trait === 'Pilot',
      effects: ({ ship }) => [{ type: 'discardDealtCard', ship: ship.id }],
    },
  },
};

export const drawTheirFire: Upgrade = {
  ...elite,
  id: 'drawtheirfire',
  name: 'Draw Their Fire',
  points: 1,
  text: 'When another friend at range 1 is hit, this ship may suffer one of the crits in its place.',
  on: {
    attackHit: {
      isIdle({ table, rules }) {
        const { target, outcome } = attackOn(table);
        return outcome !== null && rules.isFatal(table, piece(table, target), outcome);
      },
      offers({ table, ship }) {
        const { target, outcome } = attackOn(table);
        const friend = otherFriendsWithin(table, ship, 1).find(({ id }) => id === target);
        if (!friend || !outcome?.crits) return [];
        return [
          {
            id: 'drawtheirfire',
            verb: 'draw-fire',
            label: `Take a crit for ${friend.name}`,
            target,
            effects: [{ type: 'divertCrit', ship: ship.id }],
          },
        ];
      },
    },
  },
};

export const elusiveness: Upgrade = {
  ...elite,
  id: 'elusiveness',
  name: 'Elusiveness',
  points: 2,
  text: 'When it defends unstressed, the ship may take 1 stress to have one attack die rerolled.',
  modifies: {
    pool: 'red',
    by: 'defender',
    offer({ ship, attack }) {
      const reroll = ship.tokens.stress === 0 ? oneDie.rerolled(attack, 'Force a reroll') : null;
      const detail = ship.area === 'trench' ? 'Costs 1 stress, which nothing in the trench sheds' : 'Costs 1 stress';
      return reroll && { ...reroll, detail, cost: [gain(ship.id, 'stress')] };
    },
  },
};

/** A loan of the skill that a ship has already can still matter, since an Injured Pilot ends Veteran Instincts. */
const keepsSkillAnyway = ({ table, ship, rules }: AbilityContext, skill: number) =>
  rules.skillOf(table, ship) === skill && (ship.lentSkill !== null || rules.pilot(ship.pilot).printedSkill >= skill);

/** RU-34: surface turrets too. */
const borrowers = ({ table, ship, rules }: AbilityContext) =>
  piecesInPlay(table).filter(
    (friend) =>
      friend.side === ship.side &&
      !keepsSkillAnyway({ table, ship: friend, rules }, rules.skillOf(table, ship)) &&
      reaches(ship, friend, 1),
  );

export const swarmTactics: Upgrade = {
  ...elite,
  id: 'swarmtactics',
  name: 'Swarm Tactics',
  points: 2,
  text: "As Combat starts, a friend at range 1 may take this ship's pilot skill for the whole phase, even if this ship is lost.",
  logText: 'lent its pilot skill to',
  on: {
    combatBegan: {
      highestSkillFirst: true,
      // A friend with a hook of its own may pass the skill on.
      isIdle: ({ table, ship, rules }) =>
        !borrowers({ table, ship, rules }).some(
          (friend) => rules.mayYetFight(table, friend) || rules.reactsTo(friend, 'combatBegan'),
        ),
      offers({ table, ship, rules }) {
        const skill = rules.skillOf(table, ship);
        return borrowers({ table, ship, rules }).map((friend) => ({
          id: `swarmtactics:${friend.id}`,
          verb: 'lend-skill',
          label: `Give ${friend.name} skill ${skill}`,
          detail:
            rules.skillOf(table, friend) === skill
              ? 'It keeps that even if injured'
              : `In place of ${rules.skillOf(table, friend)}`,
          warning: rules.skillOf(table, friend) > skill ? { reason: 'It would fire later.', rule: 'XW-7' } : undefined,
          target: friend.id,
          effects: [{ type: 'lendSkill', ship: ship.id, target: friend.id }],
        }));
      },
    },
  },
};

export const veteranInstincts: Upgrade = {
  ...elite,
  id: 'veteraninstincts',
  name: 'Veteran Instincts',
  points: 1,
  text: '2 more pilot skill.',
  skill: ({ printed }) => printed + 2,
};
