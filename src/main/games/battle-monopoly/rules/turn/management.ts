// BR-8: what a player may do at any quiet moment of their own turn, and what a debtor may do at any time.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { reworded } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type Table } from '@shared/battle-monopoly/table';
import { bowcasterPrice } from '../../cards/adventures';
import { isSaleable } from '../drawing/belongings';
import { experienceEntries } from '../fights/growth';
import type { Frame } from '../frames';
import { sellingBowcaster } from '../money/raising';
import { tradeEntries } from '../money/trade-offers';
import { ownTurn } from '../players';
import { thenAskAgain, type Entry } from '../prompt';
import { sellEntries } from '../property/building';
import { liftEntries, mortgageEntries } from '../property/mortgages';

function bowcasterEntries(table: Table, id: CharacterId): Entry[] {
  const player = playerIn(table, id);
  const card = player.items.find((item) => isSaleable(player, item));
  if (!card) return [];
  const label = `Sell the ${reworded(table, 'Bowcaster')} for ${dollars(bowcasterPrice(table))}`;
  return [
    {
      id: 'sell-bowcaster',
      verb: 'sellBowcaster',
      label,
      detail: 'Only Chewie can use it.',
      card,
      cash: bowcasterPrice(table),
      effects: sellingBowcaster(table, id, card),
    },
  ];
}

export const raisingEntries = (table: Table, id: CharacterId, owed: number | null): Entry[] => [
  ...bowcasterEntries(table, id),
  ...sellEntries(table, id),
  ...mortgageEntries(table, id),
  ...tradeEntries(table, id, owed),
];

/** Empty outside the player's own turn. After any of these, the question is asked again. */
export function managementEntries(table: Table, question: Frame & { player: CharacterId }): Entry[] {
  const id = question.player;
  if (!ownTurn(table, id)) return [];
  return thenAskAgain(
    [...experienceEntries(playerIn(table, id)), ...liftEntries(table, id), ...raisingEntries(table, id, null)],
    question,
  );
}
