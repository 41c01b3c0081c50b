import { lastRound } from '@shared/x-wing/mission';
import { cardRule } from '@shared/x-wing/phrases';
import { offerUnless } from '../../rules/prompt';
import { textOf } from '../../scenarios/terms';
import type { Upgrade } from '../card';
import { countsAsGreen, forTheRound } from '../common';

const astromech = { type: 'upgrade', slot: 'Astromech' } as const;

export const r2Astromech: Upgrade = {
  ...astromech,
  id: 'r2astromech',
  name: 'R2 Astromech',
  points: 1,
  text: 'Manoeuvres of speed 1 and 2 may count as green.',
  mayMakeGreen: ({ speed }) => speed <= 2,
  on: { colourChecked: { harmless: true, offers: () => countsAsGreen('r2astromech') } },
};

export const r2d2: Upgrade = {
  ...astromech,
  id: 'r2d2',
  name: 'R2-D2',
  points: 4,
  unique: true,
  text: 'After a green manoeuvre, the ship may regain 1 shield.',
  on: {
    afterManeuver: {
      harmless: true,
      when: ({ ship, moment, rules }) => moment.difficulty === 'green' && ship.shields < rules.maxShieldsOf(ship),
      offers: ({ ship }) => [
        {
          id: 'r2d2',
          verb: 'recover-shield',
          label: 'Regain a shield',
          effects: [{ type: 'recoverShield', ship: ship.id }],
        },
      ],
    },
  },
};

export const r2f2: Upgrade = {
  ...astromech,
  id: 'r2f2',
  name: 'R2-F2',
  points: 3,
  unique: true,
  text: 'Action: 1 more agility for the rest of the round.',
  action: (context) => forTheRound(context, 'r2f2', 'R2-F2', '1 more agility this round'),
  agility: ({ ship }) => (ship.primed.includes('r2f2') ? 1 : 0),
};

export const r5Astromech: Upgrade = {
  ...astromech,
  id: 'r5astromech',
  name: 'R5 Astromech',
  points: 1,
  text: 'In the End phase, the ship may turn one of its face-up Ship damage cards face down.',
  on: {
    endPhase: {
      harmless: true,
      // Damage that is left at the end can count toward a score or a grade.
      isIdle: ({ table }) => table.round >= lastRound(table) && !table.mission.scoring && !table.mission.challenge,
      offers: ({ table, ship, rules }) =>
        [...new Set(ship.faceUp.map(({ card }) => card))]
          .map((id) => rules.damageCard(id))
          .filter(({ trait }) => trait === 'Ship')
          .map(({ id, name, ...texts }) => ({
            id: `r5astromech:${id}`,
            verb: 'repair',
            label: `Turn ${name} face down`,
            detail: textOf(table, texts),
            effects: [{ type: 'turnCardDown', ship: ship.id, card: id }],
          })),
    },
  },
};

export const r5d8: Upgrade = {
  ...astromech,
  id: 'r5d8',
  name: 'R5-D8',
  points: 3,
  unique: true,
  text: 'Action: roll a defence die. An evade or a focus discards one face-down damage card.',
  action: ({ ship }) => [
    offerUnless(
      ship.faceDown > 0 ? null : { reason: 'It has no face-down damage card.', rule: cardRule('r5d8') },
      { id: 'r5d8', verb: 'repair', label: 'R5-D8', detail: '5 in 8 to discard a face-down damage card' },
      [
        {
          type: 'rollFor',
          ship: ship.id,
          card: 'r5d8',
          pool: 'green',
          faces: ['evade', 'focus'],
          then: [{ type: 'discardFaceDownCard', ship: ship.id }],
        },
      ],
    ),
  ],
};

export const r5k6: Upgrade = {
  ...astromech,
  id: 'r5k6',
  name: 'R5-K6',
  points: 2,
  unique: true,
  text: 'After the ship spends a lock, roll a defence die. An evade locks the same target again, for a later attack.',
  on: {
    lockSpent: {
      // The scenario outranks the card, so no lock is made across areas or zones (TR-52, RU-24).
      when: ({ table, ship, moment, rules }) => rules.lockTargets(table, ship).includes(moment.target),
      effects: ({ ship, moment }) => [
        {
          type: 'rollFor',
          ship: ship.id,
          card: 'r5k6',
          pool: 'green',
          faces: ['evade'],
          then: [{ type: 'gainLock', ship: ship.id, target: moment.target }],
        },
      ],
    },
  },
};
