// How a file names a space, a region or a card.
import { folded, nearestAmong, quoted } from '@engine/files/spelling';
import { Refusal } from '@engine/refusal';
import { cardKey, isCardId } from '@shared/battle-monopoly/card-ids';
import type { Entry } from '@shared/battle-monopoly/correctable';
import { eitherOf } from '@shared/words';

export const SECTIONS = {
  spaces: { noun: 'space', hint: 'Give its usual name, or its number from 0 (Go) to 39.' },
  regions: { noun: 'region', hint: 'Give its usual name, such as "Hoth".' },
  cards: { noun: 'card', hint: 'Give its usual title, or its id, such as "RC-4", "IC-14" or "A-16".' },
};
export type Section = keyof typeof SECTIONS;

const plain = (name: string) => folded(name.replace(/^\s*the\s/i, ''));

/** The key that a number or an id stands for, or else the text as it is. */
function keyIn(typed: string): string {
  const [, deck = '', number] = /^\s*(?:([RI][AC]|A)[\s_–-]*|#|space\s*)?(\d{1,3})\s*$/i.exec(typed) ?? [];
  if (number === undefined) return typed;
  const id = `${deck && `${deck.toUpperCase()}-`}${Number(number)}`;
  return isCardId(id) ? cardKey(id) : id;
}

const namedSo = (entries: Entry[], typed: string) => entries.filter(({ name }) => plain(name) === plain(typed));

/** `entries` are those of the section. */
export function entryFor(section: Section, entries: Entry[], typed: string): Entry {
  const { noun, hint } = SECTIONS[section];
  const key = keyIn(typed).toLowerCase();
  const named = namedSo(entries, typed);
  const found = entries.find((entry) => entry.key.toLowerCase() === key) ?? (named.length === 1 ? named[0] : null);
  if (found) return found;
  const has = `"${section}" has ${quoted(typed)}`;
  if (named.length > 1)
    throw new Refusal(
      `${has}, which is the name of ${named.length} ${noun}s. Write ${eitherOf(named.map((entry) => `"${entry.key}"`))}.`,
    );
  const meant = nearestAmong(entries.map(({ name }) => name))(typed);
  throw new Refusal(`${has}, which is no ${noun}. ${meant ? `Did you mean "${meant}"?` : hint}`);
}

/** Its usual name, unless another of these has the same. */
export const keyFor = (entries: Entry[], { name, key }: Entry): string =>
  namedSo(entries, name).length === 1 ? name : key;
