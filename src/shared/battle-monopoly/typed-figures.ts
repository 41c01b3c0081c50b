// Names and amounts as people type them, in the editor or in a file, and as they are shown again.
import type { Figure, Value } from './correctable';
import { MAX_NAME, RANGES, UNPRINTABLE, type Measure } from './corrections';
import { dollars } from './phrases';

const MONEY = /^(\$|cr\.?|credits?)\s*|\s*(\$|cr\.?|credits?|dollars?)$/gi;
const UNITS: Record<Measure, RegExp> = {
  money: MONEY,
  build: MONEY,
  timesDice: /^[x×]\s*|\s*([x×]|times)(\s*(the )?dice)?$/gi,
  percent: /\s*(%|per ?cent)$/gi,
};

/** Thousands may be grouped, but not by a point: 1.200 could be either. Cents are allowed if there are none. */
const WHOLE = /^\+?(\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:[.,]00?)?$/;

export const valueInWords = (measure: Figure['measure'], value: Value): string =>
  typeof value === 'string'
    ? value
    : measure === 'percent'
      ? `${value}%`
      : measure === 'timesDice'
        ? `${value}×`
        : dollars(value);

/** `wanted` completes "It must be …". */
type Reading = { value: Value; wanted?: never } | { value?: never; wanted: string };

function readName(typed: string): Reading {
  const value = typed.normalize().replace(/\s+/g, ' ').trim();
  if (value === '' || UNPRINTABLE.test(value)) return { wanted: 'plain text, with no hidden characters' };
  return value.length > MAX_NAME ? { wanted: `at most ${MAX_NAME} characters` } : { value };
}

export function readTyped(measure: Figure['measure'], typed: string): Reading {
  if (measure === 'name') return readName(typed);
  const [min, max] = RANGES[measure];
  const bare = typed.slice(0, 100).normalize('NFKC').trim().replace(UNITS[measure], '');
  const value = Number(WHOLE.exec(bare)?.[1]?.replace(/\D/g, ''));
  if (value >= min && value <= max) return { value };
  return { wanted: `a whole number from ${min} to ${max.toLocaleString('en-US')}` };
}
