// The lines of a squad that is written as text, less the markup and labels that builders and forums put round the cards.
import { Refusal } from '@engine/refusal';
import { keyOf } from './dialects';
import { nameIndex } from './name-index';

/** Longer than a ship with every upgrade. The patterns below are slow on a line without end. */
const LONGEST_LINE = 400;
const MOST_LINES = 1000;

/** A card or a ship, as typed. */
export interface Item {
  name: string;
  /** The figure after it: its own cost, or its whole ship's. */
  cost: number | undefined;
  /** As in "Academy Pilot x3". */
  copies: number;
}

export interface Line {
  items: Item[];
  followsBlank: boolean;
}

const LINK = /(?:https?:\/\/|\bwww\.|\b[a-z\d-]{1,60}\.(?:com|net|org|io|app|uk|fr|de)\/)[^\s"\]]*/gi;
const TAG = /\[\/?(?:b|i|u|url|size|color|list|quote)(?:=[^[\]]*)?\]|<\/?[a-z][^<>]*>|\*+/gi;
const BULLET = /^(?:[-–—•·>#+]\s*|\d+[.)]\s+)+/;
/** A plus, a comma or a dash that no figure follows, or the end of a cost. */
const SEPARATOR = /\+|(?:[,;|\t]|\s[-–—]\s)(?!\s*\(?\d+\b(?! ?[x×] ))|(?<=\(\d+\))\s(?!\s*[x×] ?\d)/;
const COPIES = /^([1-9]\d*) ?[x×] | [x×] ?([1-9]\d*)\b/i;
const COST = /(?:[([]\s*(-?\d+)\s*(?:pts?|points?)?\s*[)\]]|[\s,;|](-?\d+)(?: ?(?:pts?|points?))?)$/i;

const TOTAL = /^(?:(?:squad |list )?total\b|\(?\d+(?: ?\/ ?\d+)? ?(?:pts|points)\)?$)/i;
const LABEL = /^(?:pilots$|ship (?:total|cost)\b|half points\b|view in\b)/i;

export const hasLink = (text: string): boolean => text.search(LINK) >= 0;

export const isShipName = (name: string): boolean => nameIndex().ships.has(keyOf(name));

export const isCardName = (name: string): boolean =>
  nameIndex().pilots.called(name).length + nameIndex().upgrades.called(name).length > 0;

export const namesCard = ({ items }: Line): boolean => items.some(({ name }) => isCardName(name));

function itemOf(typed: string): Item {
  const [, before, after] = COPIES.exec(typed.trim()) ?? [];
  const [text, copies] = [typed.trim().replace(COPIES, ''), Number(before ?? after ?? 1)];
  const found = COST.exec(text);
  // A name may end in a number, as "Slave 1" does.
  if (!found || isCardName(text)) return { name: text, cost: undefined, copies };
  return { name: text.slice(0, found.index).replace(/[\s:–—-]+$/, ''), cost: Number(found[1] ?? found[2]), copies };
}

function lineOf(text: string, followsBlank: boolean): Line {
  const items = text.split(SEPARATOR).map(itemOf);
  return { items: items.filter(({ name }) => name !== ''), followsBlank };
}

/** The lines of each list in the text. A list ends at its total. */
export function listsIn(text: string): Line[][] {
  let lines: Line[] = [];
  const lists = [lines];
  let followsBlank = true;
  const raws = text.trim().split(/<br ?\/?>(?:\r?\n)?|\r\n?|\n/i);
  if (raws.length > MOST_LINES)
    throw new Refusal(`It has over ${MOST_LINES} lines, which is too many for a text list.`);
  for (const raw of raws) {
    const bare = raw.slice(0, LONGEST_LINE).replace(TAG, '').replace(LINK, '').replaceAll('&quot;', '"');
    const plain = bare.normalize('NFKC').trim().replace(BULLET, '');
    const hasWords = /[\p{L}\p{N}]/u.test(plain);
    if (TOTAL.test(plain)) {
      // Some builders put the total above the cards.
      if (lines.some(namesCard)) lists.push((lines = []));
    } else if (hasWords && !LABEL.test(plain)) lines.push(lineOf(plain, followsBlank));
    followsBlank = !hasWords;
  }
  return lists;
}
