import { TOLERANCE } from './geometry/plane';

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

/** Rounded up, so that a length just past a range boundary never reads as on it. */
export const millimetres = (length: number): string => `${Math.max(0, Math.ceil(length - TOLERANCE))} mm`;

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
export const listed = (items: readonly string[]): string =>
  items.length > 1 ? conjunction.format(items) : (items[0] ?? '');

const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const eitherOf = (items: readonly string[]): string => disjunction.format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A chance in whole percent. Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  if (chance > 0.99 && chance < 1) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
