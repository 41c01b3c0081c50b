// What Items, held cards and better stats are worth.
import { sum } from '@engine/statistics';
import { isAdventure } from '@shared/battle-monopoly/card-ids';
import { EXPERIENCE_PER_GAIN } from '@shared/battle-monopoly/figures';
import type { CardId, Gain, Player, Table } from '@shared/battle-monopoly/table';
import { adventureCard, bowcasterPrice, type Power } from '../../cards/adventures';
import { isSaleable } from '../../rules/drawing/belongings';

/** ATT serves in every kind of fight. A gain is worth more than an Item, which Jail takes away. */
const ITEM_POINT = { attack: 35, close: 25, defense: 20 };
const GAINED_POINT = { attack: 70, defense: 30 };
const POWERS: Record<Power, number> = {
  astromech: 30,
  bodyGuard: 25,
  protocolDroid: 200,
  landspeeder: 70,
  shuttle: 150,
  handComputer: 60,
};
export const HELD_CARD = 45;

export const gainWorth = ({ attack, defense }: Gain): number =>
  attack * GAINED_POINT.attack + defense * GAINED_POINT.defense;

export const EXPERIENCE_POINT = gainWorth({ attack: 1, defense: 0 }) / EXPERIENCE_PER_GAIN;

/** For a card that a player can keep. */
export function keptWorth(table: Table, holder: Pick<Player, 'id'>, card: CardId): number {
  const item = isAdventure(card) ? adventureCard(card) : null;
  if (item?.type !== 'item') return HELD_CARD;
  if (isSaleable(holder, card)) return bowcasterPrice(table);
  const { attack = 0, defense = 0, isClose, power } = item;
  return attack * ITEM_POINT[isClose ? 'close' : 'attack'] + defense * ITEM_POINT.defense + (power ? POWERS[power] : 0);
}

export const itemsWorth = (table: Table, holder: Pick<Player, 'id'>, cards: readonly CardId[]): number =>
  sum(cards.map((card) => keptWorth(table, holder, card)));
