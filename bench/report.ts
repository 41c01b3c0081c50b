import type { Bounds, Measure } from './measure';

const figure = (value: number) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 2 : 0 });
const ratio = (value: number) => value.toFixed(value < 0.1 ? 3 : 2);

function wordsFor({ atLeast, atMost }: Bounds, show: (value: number) => string): string {
  if (atLeast !== undefined && atMost !== undefined) return `${show(atLeast)} to ${show(atMost)}`;
  return atLeast !== undefined ? `at least ${show(atLeast)}` : `at most ${show(atMost ?? Infinity)}`;
}

/** `passes` is false only for a target that was judged and missed. */
export function report({ name, unit, value, base, target, isSample, notes = [] }: Measure) {
  const judged = value / (base ?? 1);
  const figures = (base === undefined ? [value] : [value, base]).map(figure).join(' / ');
  const columns = [name.padEnd(62), `${figures} ${unit}`.padStart(22)];
  if (base !== undefined) columns.push(`ratio ${ratio(judged)}`);

  const bounds = typeof target === 'number' ? { atMost: target } : target;
  const holds = !bounds || (judged >= (bounds.atLeast ?? -Infinity) && judged <= (bounds.atMost ?? Infinity));
  if (bounds) {
    const verdict = isSample ? 'sample too small to judge' : holds ? 'holds' : 'MISSED';
    columns.push(`target ${wordsFor(bounds, base === undefined ? figure : ratio)}`, verdict);
  } else if (isSample) columns.push('a small sample');
  const lines = [`  ${columns.join('  ')}`, ...notes.map((note) => `      ${note}`)];
  return { lines, passes: holds || Boolean(isSample) };
}
