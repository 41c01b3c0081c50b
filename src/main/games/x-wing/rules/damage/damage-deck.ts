// XW-35: one deck a side.
import { shuffled } from '@engine/chance';
import type { Side } from '@shared/play';
import type { CardId } from '@shared/x-wing/table';
import { damageCards } from '../../cards/registry';
import { piece } from '../pieces';
import type { Play } from '../state';

/** Dealt face down when every real card is on a ship. It belongs to no deck. */
export const BLANK_CARD = 'blank';

export const fullDeck = (): CardId[] => damageCards().flatMap(({ id, copies }) => Array<CardId>(copies).fill(id));

export function draw({ secrets }: Play, side: Side): CardId {
  const deck = secrets.decks[side];
  if (deck.draw.length === 0) {
    deck.draw = shuffled(secrets.chance, deck.discards);
    deck.discards = [];
  }
  return deck.draw.pop() ?? BLANK_CARD;
}

export function discard({ secrets }: Play, side: Side, card: CardId): void {
  if (card !== BLANK_CARD) secrets.decks[side].discards.push(card);
}

/** Cards of this side's deck that have been drawn and are not yet on a ship. */
export const cardsBeingDealt = ({ table, stack }: Play, side: Side): CardId[] =>
  stack.flatMap((frame) => {
    if (frame.type !== 'keepCard' && frame.type !== 'pickDamageCard') return [];
    if (piece(table, frame.ship).side !== side) return [];
    return frame.type === 'keepCard' ? [frame.card] : frame.cards;
  });
