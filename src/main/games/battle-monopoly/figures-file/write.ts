// Writes corrections as a file that people can read and go on editing: a line for each space, region or card.
import { entriesWith, isCorrected, valueOf, type Entry } from '@shared/battle-monopoly/correctable';
import type { Edition } from '@shared/battle-monopoly/edition';
import { printedCards } from '../cards/printed';
import { keyFor } from './keys';

export const FORMAT_VERSION = 1;

const field = (name: string, value: string) => `${JSON.stringify(name)}: ${value}`;

/** A list is written whole if any of it is corrected. */
function fieldsOf(edition: Edition, { figures }: Entry): string[] {
  return [...Map.groupBy(figures, ({ path }) => path.at(-1) ?? '')]
    .filter(([, alike]) => alike.some((figure) => isCorrected(edition, figure)))
    .map(([name, alike]) => {
      const values = alike.map((figure) => JSON.stringify(valueOf(edition, figure))).join(', ');
      return field(name, alike.length > 1 ? `[${values}]` : values);
    });
}

export function writeFigures(edition: Edition): string {
  const sections = [...Map.groupBy(entriesWith(printedCards()), ({ section }) => section)].flatMap(([section, all]) => {
    if (section === 'starshipRents' || section === 'utilityFactors')
      return all.flatMap((entry) => fieldsOf(edition, entry));
    const lines = all.flatMap((entry) => {
      const own = fieldsOf(edition, entry);
      return own.length > 0 ? `    ${field(keyFor(all, entry), `{ ${own.join(', ')} }`)}` : [];
    });
    return lines.length > 0 ? field(section, `{\n${lines.join(',\n')}\n  }`) : [];
  });
  return `{\n  ${[field('version', String(FORMAT_VERSION)), ...sections].join(',\n  ')}\n}\n`;
}
