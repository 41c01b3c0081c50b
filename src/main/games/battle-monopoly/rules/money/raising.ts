// What a player could raise from the bank, and the least harmful way to raise it (MB-18).
import { sum } from '@engine/statistics';
import { REGIONS } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { RANGES } from '@shared/battle-monopoly/corrections';
import { priceOf, reworded, spaceName } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { countsInWords } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type CardId, type Goods, type Table } from '@shared/battle-monopoly/table';
import { capitalised, listed } from '@shared/words';
import { bowcasterPrice } from '../../cards/adventures';
import { isSaleable } from '../drawing/belongings';
import type { Frame } from '../frames';
import { resaleValue } from '../property/building';
import { changeDeed, scratchTable } from '../property/deeds';
import {
  forceOn,
  fullestLot,
  hasUnitsOn,
  isGarrisoned,
  isInWholeRegion,
  lotsOwned,
  owned,
  unitsIn,
} from '../property/holdings';

/** What these things would fetch from the bank in this player's hands. */
export function bankValue(table: Table, id: CharacterId, { cash, properties, cards }: Goods): number {
  const fetches = (space: number) => {
    const deed = deedIn(table, space);
    return unitsIn(deed) * resaleValue(table, space) + (deed.isMortgaged ? 0 : mortgageValue(table, space));
  };
  return (
    cash +
    sum(properties.map(fetches)) +
    cards.filter((card) => isSaleable({ id }, card)).length * bowcasterPrice(table)
  );
}

export function raisable(table: Table, id: CharacterId): number {
  const { cash, items } = playerIn(table, id);
  return bankValue(table, id, { cash, properties: owned(table, id), cards: items });
}

export const sellingBowcaster = (table: Table, player: CharacterId, card: CardId): Frame[] => [
  { type: 'discard', card },
  {
    type: 'collect',
    player,
    amount: bowcasterPrice(table),
    rule: 'card:40',
    why: reworded(table, 'for selling a Bowcaster'),
  },
];

/** Stray properties go first, then whole regions without units, cheapest first. */
function nextMortgage(table: Table, id: CharacterId): number | undefined {
  const harm = (space: number) => (isInWholeRegion(table, id, space) ? 2 * RANGES.money[1] : 0) + priceOf(table, space);
  return owned(table, id)
    .filter((space) => !deedIn(table, space).isMortgaged && !isGarrisoned(table, space))
    .sort((one, other) => harm(one) - harm(other))[0];
}

/** Raises at least `needed`, or all that it can. Units go last, from the cheapest region up. */
export function raisingPlan(real: Table, player: CharacterId, needed: number): { steps: Frame[]; inWords: string } {
  const table = scratchTable(real);
  const bowcasters = playerIn(table, player).items.filter((card) => isSaleable({ id: player }, card));
  const steps: Frame[] = [];
  let [raised, units, weapons] = [0, 0, 0];
  while (raised < needed) {
    const card = bowcasters[weapons];
    const property = nextMortgage(table, player);
    const lots = REGIONS.map((region) => lotsOwned(table, player, region)).find((own) => hasUnitsOn(table, own));
    if (card) {
      steps.push(...sellingBowcaster(table, player, card));
      raised += bowcasterPrice(table);
      weapons++;
    } else if (property !== undefined) {
      steps.push({ type: 'mortgage', player, space: property });
      changeDeed(table, property, { isMortgaged: true });
      raised += mortgageValue(table, property);
    } else if (lots) {
      const unit = forceOn(table, lots).capitals > 0 ? 'capitals' : 'fighters';
      const space = fullestLot(table, lots, unit);
      steps.push({ type: 'sellUnit', player, space, unit });
      changeDeed(table, space, { [unit]: deedIn(table, space)[unit] - 1 });
      raised += resaleValue(table, space);
      units++;
    } else break;
  }
  // The last step may overshoot by enough to spare an earlier mortgage.
  const kept = steps.filter((step) => {
    if (step.type !== 'mortgage' || raised - mortgageValue(table, step.space) < needed) return true;
    raised -= mortgageValue(table, step.space);
    return false;
  });
  const mortgaged = kept.flatMap((step) => (step.type === 'mortgage' ? spaceName(table, step.space) : []));
  const sold = countsInWords([weapons, reworded(table, 'Bowcaster')], [units, 'unit']);
  const clauses = [sold && `sell ${sold}`, mortgaged.length > 0 && `mortgage ${listed(mortgaged)}`].filter(Boolean);
  return { steps: kept, inWords: `${capitalised(clauses.join(', and '))}.` };
}
