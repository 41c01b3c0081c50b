// Which spaces and cards the editor shows.
import { groupOf } from '@shared/battle-monopoly/board';
import { isCorrected, valueOf, type Entry } from '@shared/battle-monopoly/correctable';
import { regionName } from '@shared/battle-monopoly/edition';
import type { Work } from './kept';

export const PAGES = ['Board', 'Imperial cards', 'Rebel cards', 'Adventures', 'Corrected'] as const;
export type Page = (typeof PAGES)[number];

const pageOf = ({ section, key }: Entry): Page =>
  section !== 'cards'
    ? 'Board'
    : key.startsWith('IC')
      ? 'Imperial cards'
      : key.startsWith('RC')
        ? 'Rebel cards'
        : 'Adventures';

const plain = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '');

/** A search looks through every page, by the usual name and the present one, a lot's region, and a number or id. */
export function found(entries: Entry[], { edition, mistyped }: Work, page: Page, query: string): Entry[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return entries.filter((entry) => {
    const { section, key, name, figures } = entry;
    if (query.trim() === '')
      return page === 'Corrected'
        ? figures.some((figure) => isCorrected(edition, figure) || figure.id in mistyped)
        : pageOf(entry) === page;
    const region = section === 'spaces' && groupOf(Number(key));
    const present = figures.filter(({ measure }) => measure === 'name').map((figure) => valueOf(edition, figure));
    const names = plain(
      [name, ...present, ...(region ? [regionName({}, region), regionName(edition, region)] : [])].join(' '),
    );
    return words.length > 0 && (words.join('') === plain(key) || words.every((word) => names.includes(word)));
  });
}
