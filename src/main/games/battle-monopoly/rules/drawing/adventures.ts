// When an Adventure card is drawn, and who may ignore it (BM-58 to BM-61, BR-70, BR-71, BR-76).
import { ALIGNMENT_NAMES, spaceAt } from '@shared/battle-monopoly/board';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { cardRule, deedIn, playerIn, type CardId, type Player, type Table } from '@shared/battle-monopoly/table';
import { SIDES, otherSide, type Side } from '@shared/play';
import { adventureCard, type Adventure } from '../../cards/adventures';
import { cardTitle } from '../../cards/faces';
import type { Foe, Frame, FrameOf } from '../frames';
import { territoryFor } from '../movement/territory';
import { activePlayer } from '../players';
import { decline, type Entry, type Prompt } from '../prompt';
import { announce, cardEvent, interrupt, note, noting, type Play } from '../state';
import { offerStage } from '../turn/stages';
import { ruinWarning, worstAdventure } from '../warnings';
import { guideThrough } from './belongings';
import { discard, drawAdventureCard } from './decks';
import { placeMeetCard } from './meetings';

const adventureFor = ({ id, space }: Player) => territoryFor(id, spaceAt(space).alignment).adventure;

/** BR-78: with an Escort a player may still draw in enemy territory, but does not have to. */
const mustDraw = (player: Player) =>
  adventureFor(player) === 'must' && !guideThrough(player, spaceAt(player.space).alignment);

function drawEntry(table: Table, { id: player, space }: Player, deck: Side, mayIgnore: boolean): Entry {
  const displacing = deedIn(table, space).meet ? ' or an Individual Event' : '';
  return {
    id: `draw:${deck}`,
    verb: 'draw',
    label: `Draw ${deck === 'rebels' ? 'a' : 'an'} ${ALIGNMENT_NAMES[deck]} Adventure`,
    detail: mayIgnore
      ? `In your own territory you may discard it, unless it is a Neutral Encounter${displacing}.`
      : 'You must face whatever it is.',
    ...ruinWarning(table, player, worstAdventure(table)),
    effects: [{ type: 'drawAdventure', player, deck, mayIgnore }],
  };
}

function meetEntries(table: Table, { id, space }: Player): Entry[] {
  const card = deedIn(table, space).meet;
  if (!card) return [];
  const label = cardTitle(table, card);
  return [
    {
      id: 'meet',
      verb: 'meet',
      label,
      detail: 'Roll on the table of the card that lies here.',
      card,
      ...ruinWarning(table, id, worstAdventure(table)),
      effects: [{ type: 'meet', player: id, card }],
    },
  ];
}

export function voluntaryAdventures(table: Table, player: Player): Entry[] {
  const { alignment } = spaceAt(player.space);
  const decks = alignment !== 'neutral' ? [alignment] : table.settings.neutralAdventures ? SIDES : [];
  const isOwn = adventureFor(player) === 'may';
  return [...meetEntries(table, player), ...decks.map((deck) => drawEntry(table, player, deck, isOwn))];
}

export function offerAdventure(play: Play): void {
  const { table } = play;
  const player = activePlayer(table);
  if (!table.settings.adventures) return;
  if (mustDraw(player)) return interrupt(play, { type: 'meetOrDraw', player: player.id });
  if (adventureFor(player) === 'must')
    note(play, player.id, 'BR-78', `With an escort, ${nameOf(player.id)} need not draw an Adventure card.`);
  if (voluntaryAdventures(table, player).length > 0) offerStage(play, 'adventure');
}

/** With no Meet card on the space, the draw is forced. */
export function meetOrDrawPrompt({ table }: Play, { player: id }: FrameOf<'meetOrDraw'>): Prompt {
  const player = playerIn(table, id);
  const { meet } = deedIn(table, player.space);
  return {
    seat: id,
    kind: 'meetOrDraw',
    rule: meet ? 'BM-73' : 'BM-58',
    prompt: 'An adventure in enemy territory',
    hint: 'You must face the card that lies here, or draw a new one.',
    cards: meet ? [meet] : [],
    entries: [...meetEntries(table, player), drawEntry(table, player, otherSide(sideOf(id)), false)],
  };
}

function foeOf(table: Table, card: CardId, { attack, side, isPilot }: Extract<Adventure, { type: 'encounter' }>): Foe {
  return { card, name: cardTitle(table, card), attack, side, isPilot };
}

export function drawAdventure(play: Play, { player: id, deck, mayIgnore }: FrameOf<'drawAdventure'>): void {
  const { table } = play;
  const player = playerIn(table, id);
  const card = drawAdventureCard(play, deck);
  const drawn = adventureCard(card);
  const hasMeetCard = deedIn(table, player.space).meet !== null;
  const how = mustDraw(player) && !hasMeetCard ? 'is in enemy territory and had to draw' : 'chose to draw';
  announce(play, cardEvent('cardDrawn', id, card, `${nameOf(id)} ${how} an Adventure: ${cardTitle(table, card)}.`));

  const displacesMeet = (drawn.type === 'meet' || drawn.type === 'dockingPass') && hasMeetCard;
  const facing: Frame =
    drawn.type === 'encounter'
      ? { type: 'encounter', player: id, foe: foeOf(table, card, drawn), mayIgnore: mayIgnore && drawn.side !== null }
      : { type: mayIgnore && !displacesMeet ? 'faceCard' : 'playAdventure', player: id, card };
  interrupt(play, facing, { type: 'putAway', card });
}

export const ignoring = (player: CharacterId, label: string): Entry =>
  decline(label, [noting(player, 'BR-71', `${nameOf(player)} discarded it, which is allowed in home territory.`)]);

export function faceCardPrompt({ table }: Play, { player, card }: FrameOf<'faceCard'>): Prompt {
  const { type } = adventureCard(card);
  const isKept = type === 'item' || type === 'dockingPass';
  const label = isKept ? 'Keep it' : type === 'meet' ? 'Roll on its table' : 'Let it happen';
  const face: Entry = {
    id: 'face',
    verb: 'face',
    label,
    card,
    ...ruinWarning(table, player, type === 'meet' ? worstAdventure(table) : 0),
    effects: [{ type: 'playAdventure', player, card }],
  };
  return {
    seat: player,
    kind: 'faceCard',
    rule: cardRule(card),
    prompt: cardTitle(table, card),
    hint: 'You drew it in your own territory, so you may discard it.',
    cards: [card],
    entries: [face, ignoring(player, 'Discard it')],
  };
}

/** Any card but an Encounter. */
export function playAdventure(play: Play, { player: id, card }: FrameOf<'playAdventure'>): void {
  const { table } = play;
  const player = playerIn(table, id);
  const drawn = adventureCard(card);
  if (drawn.type === 'meet') {
    placeMeetCard(play, card, player.space);
    return interrupt(play, { type: 'meet', player: id, card });
  }
  const text = drawn.type === 'item' ? `${nameOf(id)} kept the ${cardTitle(table, card)}.` : '';
  announce(play, cardEvent('cardPlayed', id, card, text));
  if (drawn.type === 'item') interrupt(play, { type: 'takeItem', player: id, card });
  if (drawn.type === 'regional') interrupt(play, { type: 'disaster', card });
  if (drawn.type === 'global') interrupt(play, ...drawn.effects(table));
  if (drawn.type === 'dockingPass') {
    const { meet } = deedIn(table, player.space);
    if (meet) {
      note(
        play,
        id,
        'BR-76',
        `The ${cardTitle(table, card)} took the place of ${cardTitle(table, meet)}, which is discarded.`,
      );
      discard(play, { card: meet });
    }
    interrupt(play, { type: 'keep', player: id, card, as: 'dockingPass' });
  }
}
