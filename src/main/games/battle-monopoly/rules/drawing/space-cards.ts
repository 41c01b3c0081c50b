// Drawing and playing the Rebel and Imperial cards (BM-31, BM-32, BR-26).
import { ALIGNMENT_NAMES, ahead } from '@shared/battle-monopoly/board';
import { deckOf } from '@shared/battle-monopoly/card-ids';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { playerIn, type CardId } from '@shared/battle-monopoly/table';
import type { Side } from '@shared/play';
import { cardTitle } from '../../cards/faces';
import { worded } from '../../cards/outcome';
import { TRACTOR_STEPS, spaceCard } from '../../cards/space-cards';
import type { FrameOf } from '../frames';
import { currentMove } from '../players';
import { decline, type Entry, type Prompt } from '../prompt';
import { announce, cardEvent, interrupt, noting, type Play } from '../state';
import { cardWarning, landingWarning } from '../warnings';
import { drawSpaceCard } from './decks';

export function drawAtCardSpace(play: Play, player: CharacterId, deck: Side): void {
  currentMove(play.table).hasDrawnCard = true;
  const card = drawSpaceCard(play, deck);
  if (sideOf(player) === deck) interrupt(play, { type: 'pickCard', player, cards: [card, drawSpaceCard(play, deck)] });
  else interrupt(play, { type: 'playSpaceCard', player, card });
}

export function pickCardPrompt({ table }: Play, { player, cards }: FrameOf<'pickCard'>): Prompt {
  const picking = (card: CardId, other: CardId): Entry => ({
    id: `card:${card}`,
    verb: 'pickCard',
    label: cardTitle(table, card),
    detail: worded(spaceCard(card).text, { table, card }),
    card,
    ...cardWarning(table, player, spaceCard(card).effects({ table, player: playerIn(table, player), card })),
    effects: [
      { type: 'putAway', card: other },
      { type: 'playSpaceCard', player, card },
    ],
  });
  return {
    seat: player,
    kind: 'pickCard',
    rule: 'BM-32',
    prompt: 'Pick one of two cards',
    hint: `The ${ALIGNMENT_NAMES[sideOf(player)]} deck is your own side's, so you choose.`,
    cards,
    entries: [picking(cards[0], cards[1]), picking(cards[1], cards[0])],
  };
}

export function playSpaceCard(play: Play, { player, card }: FrameOf<'playSpaceCard'>): void {
  const [{ effects }, title, side] = [spaceCard(card), cardTitle(play.table, card), deckOf(card)];
  const text = `${nameOf(player)} ${sideOf(player) === side ? 'picked' : 'drew'} the ${ALIGNMENT_NAMES[side]} card ${title}.`;
  announce(play, cardEvent('cardDrawn', player, card, text));
  announce(play, cardEvent('cardPlayed', player, card));
  const frames = effects({ table: play.table, player: playerIn(play.table, player), card });
  interrupt(play, ...frames, { type: 'putAway', card });
}

/** BM-34. */
export function tractorBeamPrompt({ table }: Play, { player, card }: FrameOf<'tractorBeam'>): Prompt {
  const space = ahead(playerIn(table, player).space, -TRACTOR_STEPS);
  return {
    seat: player,
    kind: 'tractorBeam',
    rule: 'BM-34',
    prompt: `You may ignore the ${cardTitle(table, card)}`,
    cards: [card],
    entries: [
      decline('Stay here', [
        noting(player, 'BM-34', `${nameOf(player)} chose to ignore the ${cardTitle(table, card)}.`),
      ]),
      {
        id: 'go-back',
        verb: 'face',
        label: `Go back to ${spaceName(table, space)}`,
        space,
        ...landingWarning(table, player, space, 'jumps'),
        effects: [{ type: 'pullBack', player, steps: TRACTOR_STEPS }],
      },
    ],
  };
}
