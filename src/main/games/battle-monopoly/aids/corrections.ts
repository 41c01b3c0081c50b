// What the recap says of a game's corrected figures.
import { entriesWith, isCorrected, valueOf } from '@shared/battle-monopoly/correctable';
import type { Edition } from '@shared/battle-monopoly/edition';
import { valueInWords } from '@shared/battle-monopoly/typed-figures';
import type { Fact } from '@shared/story';
import { count } from '@shared/words';
import { printedCards } from '../cards/printed';

const MOST_TOLD = 3;

export function correctionFacts(edition: Edition): Fact[] {
  if (!edition.figures) return [];
  const changes = entriesWith(printedCards()).flatMap(({ name, figures }) =>
    figures
      .filter((figure) => isCorrected(edition, figure))
      .map((figure) => {
        const { measure, label, usual } = figure;
        const now = valueInWords(measure, valueOf(edition, figure));
        return measure === 'name'
          ? `${name} is called ${now}.`
          : `${name}, ${label.toLowerCase()}: ${now} in place of ${valueInWords(measure, usual)}.`;
      }),
  );
  const rest = changes.length > MOST_TOLD ? ['The rules show the rest, under "Board, cards and characters".'] : [];
  const text = [...changes.slice(0, MOST_TOLD), ...rest].join(' ');
  return changes.length > 0 ? [{ label: count(changes.length, 'corrected figure'), text }] : [];
}
