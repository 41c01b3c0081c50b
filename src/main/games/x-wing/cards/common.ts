// Pieces that several cards share.
import { notYetRerolled, type Attack, type AttackFace, type CardId } from '@shared/x-wing/table';
import { diceShowing } from '../rules/combat/dice';
import type { Offer } from '../rules/prompt';
import type { CardContext, Modification } from './card';

/** What every named pilot has in common. */
export const named = { type: 'pilot', unique: true } as const;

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

export const countsAsGreen = (id: CardId): Offer[] => [
  { id, verb: 'recolour', label: 'Count it as green', effects: [{ type: 'recolour', difficulty: 'green' }] },
];

/** The action of a card that then works for the rest of the round. */
export const forTheRound = ({ ship }: CardContext, id: CardId, label: string, detail: string): Offer[] => [
  { id, verb: 'prime', label, detail, effects: [{ type: 'prime', ship: ship.id, card: id }] },
];
