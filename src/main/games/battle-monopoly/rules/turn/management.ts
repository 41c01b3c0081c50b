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
import { askingAgain, section, type Entry, type Section } from '../prompt';
import { sellEntries } from '../property/building';
import { liftEntries, mortgageEntries } from '../property/mortgages';

type Question = Frame & { player: CharacterId };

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

/** After any of these, the question is asked again. */
export function raisingSections(table: Table, question: Question, owed: number | null): Section[] {
  const [id, again] = [question.player, askingAgain(question)];
  return [
    section(['sellBowcaster'], () => bowcasterEntries(table, id), again),
    section(['sellFighter', 'sellCapital'], () => sellEntries(table, id), again),
    section(['mortgage'], () => mortgageEntries(table, id), again),
    section(['trade'], () => tradeEntries(table, id, owed), again),
  ];
}

/** Empty outside the player's own turn. */
export function managementSections(table: Table, question: Question): Section[] {
  const [id, again] = [question.player, askingAgain(question)];
  if (!ownTurn(table, id)) return [];
  return [
    section(['spendExperience'], () => experienceEntries(playerIn(table, id)), again),
    section(['lift'], () => liftEntries(table, id), again),
    ...raisingSections(table, question, null),
  ];
}
