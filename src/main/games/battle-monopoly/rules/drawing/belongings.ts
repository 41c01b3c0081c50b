// Reads the cards that a player has.
import type { Alignment } from '@shared/battle-monopoly/board';
import { isAdventure } from '@shared/battle-monopoly/card-ids';
import type { CardId, Held, Player } from '@shared/battle-monopoly/table';
import { adventureCard, type Item, type Power } from '../../cards/adventures';

export function itemCard(card: CardId): Item {
  const found = adventureCard(card);
  if (found.type !== 'item') throw new Error(`${card} is not an Item.`);
  return found;
}

export const itemOf = (player: Player, power: Power): CardId | undefined =>
  player.items.find((card) => itemCard(card).power === power);

export const heldAs = (player: Player, as: Held['as']): CardId | undefined =>
  player.held.find((held) => held.as === as)?.card;

export const TERRITORIES: Partial<Record<Held['as'], Alignment>> = { escort: 'imperials', guide: 'neutral' };

/** The Escort or Guide that leads this player through such spaces, or would from the next landing (BR-78). */
export function guideThrough(player: Player, alignment: Alignment): Held | undefined {
  const guides = player.held.filter(({ as, stage }) => TERRITORIES[as] === alignment && stage !== 'leaving');
  return guides.find(({ stage }) => stage === 'leading') ?? guides[0];
}

/** BR-8, BR-84: Items, jail cards and Docking Passes can change hands. */
export const transferableCards = (player: Player): CardId[] => [
  ...player.items,
  ...player.held.filter(({ as }) => !TERRITORIES[as]).map(({ card }) => card),
];

export const isSaleable = (player: Pick<Player, 'id'>, card: CardId): boolean => {
  const found = isAdventure(card) ? adventureCard(card) : null;
  return found?.type === 'item' && found.onlyFor !== undefined && found.onlyFor !== player.id;
};
