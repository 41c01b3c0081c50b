// Pieces that several cards share.
import { BOMB_NAMES } from '@shared/trench-run/phrases';
import {
  BLAST_RANGE,
  PRIMARY,
  notYetRerolled,
  type Attack,
  type AttackFace,
  type BombKind,
  type CardId,
} from '@shared/trench-run/table';
import { listed } from '@shared/words';
import { bombBehind, shipsCaughtBy } from '../rules/actions/bomb-reach';
import { attackOn } from '../rules/combat/attack';
import { diceShowing } from '../rules/combat/dice-pools';
import { legalShots } from '../rules/combat/targeting';
import type { Offer } from '../rules/prompt';
import type { CardContext, Modification } from './card';

/** Modifications of a single attack die. Null if no die qualifies. */
export const oneDie = {
  changed(attack: Attack, who: string, from: AttackFace, face: AttackFace): Modification | null {
    // One that is already rerolled, if any, which leaves the others free to be.
    const dice = diceShowing(attack, 'red', from);
    const die = dice.find((place) => attack.dice.red[place]?.rerolled) ?? dice[0];
    const label = `${who} turns a ${from} into a ${face}`;
    return die === undefined ? null : { label, changes: [{ die, face }], harmless: true };
  },
  rerolled(attack: Attack, label: string): Modification | null {
    const among = notYetRerolled(attack, 'red');
    return among.length === 0 ? null : { label, reroll: { among, all: false, one: true } };
  },
};

/** XW-27 step 9. */
export function secondAttack({ table, ship }: CardContext, id: CardId): Offer[] {
  const { nth, outcome } = attackOn(table);
  if (nth > 1 || outcome?.landed || legalShots(table, ship, [PRIMARY]).next().done) return [];
  return [
    {
      id,
      verb: 'attack-again',
      label: 'Attack again',
      detail: 'With the primary weapon, at any target',
      effects: [{ type: 'grantAttack', weapons: [PRIMARY] }],
    },
  ];
}

export function bombDrop({ table, ship }: CardContext, card: BombKind): Offer {
  const bomb = bombBehind(ship, card);
  // The ship that drops a charge is about to fly away from it.
  const caught = shipsCaughtBy(table, bomb).filter(({ id }) => id !== ship.id);
  const names = listed(caught.map(({ name }) => name));
  return {
    id: card,
    verb: 'drop-bomb',
    label: `Drop a ${BOMB_NAMES[card]}`,
    detail:
      caught.length === 0
        ? undefined
        : card === 'proximitymines'
          ? `It goes off at once, under ${names}`
          : `Now at range ${BLAST_RANGE} of it: ${names}`,
    ship: ship.id,
    bomb,
    effects: [
      { type: 'discardUpgrade', ship: ship.id, card },
      { type: 'dropBomb', bomb },
    ],
  };
}

export const countsAsGreen = (id: CardId): Offer[] => [
  { id, verb: 'recolour', label: 'Count it as green', effects: [{ type: 'recolour', difficulty: 'green' }] },
];

/** The action of a card that then works for the rest of the round. */
export const priming = ({ ship }: CardContext, id: CardId, label: string, detail: string): Offer[] => [
  { id, verb: 'prime', label, detail, effects: [{ type: 'prime', ship: ship.id, card: id }] },
];
