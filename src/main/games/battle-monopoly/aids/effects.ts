// The table-wide effects that are running, for the table and for the recap.
import type { Aids } from '@shared/battle-monopoly/aids';
import { nameOf } from '@shared/battle-monopoly/characters';
import { reworded, spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { hasPot } from '@shared/battle-monopoly/systems';
import type { Span, Table } from '@shared/battle-monopoly/table';
import { listed } from '@shared/words';
import { taxPercent } from '../rules/money/cash';

const stillBinding = ({ binds }: Span) => `It still binds ${listed(binds.map(nameOf))}, each for one turn.`;

const taxOn = (what: string, money: string, percent: number, span: Span | null) =>
  span && { label: `${what} tax ${percent}%`, text: `The Empire takes its share of ${money}. ${stillBinding(span)}` };

export function effectsOn(table: Table): Aids['effects'] {
  const { isBlackMarketOpen, blockade, rentTax, goTax, settings, pot } = table;
  return [
    isBlackMarketOpen && {
      label: 'Black Market open',
      text: 'Anyone who owns part of a region may hire mercs there, at double the price of a fighter.',
    },
    blockade && {
      label: `Blockade at ${spaceName(table, blockade.space)}`,
      text: `Stop there or fight past the Stormtrooper. ${stillBinding(blockade)}`,
    },
    taxOn('Rent', 'rent', taxPercent(table, 'rentTax'), rentTax),
    taxOn('Go', 'Go money', taxPercent(table, 'goTax'), goTax),
    hasPot(settings) && {
      label: `Pot ${dollars(pot)}`,
      text: reworded(
        table,
        `${settings.finesToPot ? 'Taxes and fines' : 'The Adventure taxes'} go to whoever lands on Free Parking.`,
      ),
    },
  ].filter((effect) => effect !== null && effect !== false);
}
