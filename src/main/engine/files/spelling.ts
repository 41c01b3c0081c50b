// Names as people type them.
import { closest, distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 60;

/** Lower-case ASCII letters and digits, which is how XWS makes an id from a printed name. */
export const folded = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

/** At most `length` UTF-16 units, and never half a character. */
export const cutTo = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');

/** A value from a file, short enough for a message. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${cutTo(value, LONGEST_QUOTE)}…` : value);
}

/** Gives the name that `typed` is most likely a slip for, if any is close. */
export function nearestAmong(names: string[]): (typed: string) => string | undefined {
  const keys = names.map(folded);
  return (typed) => {
    const key = folded(typed.slice(0, LONGEST_QUOTE));
    const best = closest(key, keys);
    const isClose = distance(key, best) <= Math.max(key.length > 4 ? 2 : 1, key.length / 3);
    return names[isClose ? keys.indexOf(best) : keys.findIndex((other) => key.length > 3 && other.startsWith(key))];
  };
}
