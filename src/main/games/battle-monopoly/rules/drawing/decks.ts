// Where cards go. Each is in exactly one place: a deck, a discard pile, `drawn`, a player's hand or a space.
import { shuffled } from '@engine/chance';
import { ALIGNMENT_NAMES } from '@shared/battle-monopoly/board';
import { deckOf, isAdventure } from '@shared/battle-monopoly/card-ids';
import { hasAbility, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { playerIn, type CardId, type Table } from '@shared/battle-monopoly/table';
import type { Side } from '@shared/play';
import { cardTitle } from '../../cards/faces';
import type { Frame, FrameOf } from '../frames';
import { transfer } from '../money/cash';
import type { Entry } from '../prompt';
import { changeDeed, logDeeds } from '../property/deeds';
import { abilityUsed, announce, cardEvent, note, type Play } from '../state';
import { TERRITORIES } from './belongings';

const DROID_REFUND = 50;

function takeTop(play: Play, deck: CardId[]): CardId {
  const card = deck.shift();
  if (!card) throw new Error('A deck ran out.');
  play.table.drawn.push(card);
  return card;
}

export const drawSpaceCard = (play: Play, side: Side): CardId => takeTop(play, play.secrets.cards[side]);

/** BR-70. */
export function drawAdventureCard(play: Play, side: Side): CardId {
  const { table, secrets } = play;
  if (secrets.adventures[side].length === 0) {
    secrets.adventures[side] = shuffled(secrets.chance, table.adventureDiscards[side].splice(0));
    note(play, null, 'BR-70', `The ${ALIGNMENT_NAMES[side]} Adventure discards were shuffled into a new deck.`);
  }
  return takeTop(play, secrets.adventures[side]);
}

/** Takes a face-up card from wherever it is. */
export function pickUp(play: Play, card: CardId): void {
  const { table } = play;
  table.drawn = table.drawn.filter((other) => other !== card);
  for (const player of table.players) {
    player.items = player.items.filter((other) => other !== card);
    player.held = player.held.filter((held) => held.card !== card);
  }
  const space = table.deeds.findIndex(({ meet }) => meet === card);
  if (space < 0) return;
  changeDeed(table, space, { meet: null });
  logDeeds(play, [space], null, 'BR-76');
}

/** MB-16, BR-70. */
export function discard(play: Play, { card }: { card: CardId }): void {
  pickUp(play, card);
  (isAdventure(card) ? play.table.adventureDiscards : play.secrets.cards)[deckOf(card)].push(card);
}

/** The offer to use up a card. `then` is what the card does. */
export const usingCard = (table: Table, card: CardId, id: string, detail: string, then: Frame): Entry => ({
  id,
  verb: 'useCard',
  label: `Use the ${cardTitle(table, card)}`,
  detail,
  card,
  effects: [{ type: 'discard', card }, then],
});

/** Discards a drawn card, unless resolving it has already put it somewhere else. */
export function putAway(play: Play, frame: FrameOf<'putAway'>): void {
  if (play.table.drawn.includes(frame.card)) discard(play, frame);
}

export function takeItem(play: Play, { player, card }: Omit<FrameOf<'takeItem'>, 'type'>): void {
  pickUp(play, card);
  playerIn(play.table, player).items.push(card);
}

const KEPT_AS = {
  jailCard: 'as a way out of Jail',
  dockingPass: 'for the next Docking Tax',
  escort: 'as an escort',
  guide: 'as a guide',
};

export function keep(play: Play, { player, card, as }: FrameOf<'keep'>): void {
  if (as === 'jailCard' && hasAbility(player, 'droid')) {
    announce(play, abilityUsed(player, 'droid'));
    transfer(play, 'bank', player, DROID_REFUND, 'BM-94', 'in place of a jail card, since droids are never jailed');
    return discard(play, { card });
  }
  pickUp(play, card);
  playerIn(play.table, player).held.push({ card, as, ...(TERRITORIES[as] && { stage: 'waiting' }) });
  announce(play, cardEvent('cardMoved', player, card, `${nameOf(player)} kept the card ${KEPT_AS[as]}.`));
}

export function handOver(table: Table, from: CharacterId, to: CharacterId, cards: CardId[]): void {
  const [giver, taker] = [playerIn(table, from), playerIn(table, to)];
  taker.items.push(...giver.items.filter((card) => cards.includes(card)));
  taker.held.push(...giver.held.filter(({ card }) => cards.includes(card)));
  giver.items = giver.items.filter((card) => !cards.includes(card));
  giver.held = giver.held.filter(({ card }) => !cards.includes(card));
}
