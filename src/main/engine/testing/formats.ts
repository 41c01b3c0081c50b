// Checks of a game's `formats`, against what it really stores and against every small corruption of that.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export const typesIn = (union): string[] => union.options.flatMap((option) => [...option.shape.type.values]);

/** Why each of these is refused or comes back changed. */
export function faultsIn(schema: z.ZodType, samples: unknown[]): string[] {
  const faults = samples.flatMap((sample) => {
    const { data, error } = schema.safeParse(sample);
    if (error) return [z.prettifyError(error)];
    return isDeepStrictEqual(data, sample) ? [] : [`Changed: ${JSON.stringify(sample)}`];
  });
  return [...new Set(faults)];
}

const GONE = Symbol('gone');
const LONG = 'x'.repeat(10_000);

function corruptionsOf(value: unknown): Record<string, unknown> {
  const always = { 'a long string': LONG, 'a huge number': 1e12 };
  if (value === null) return { ...always, 'a flag': true, 'an empty object': {} };
  if (Array.isArray(value)) return { ...always, 'an object': {}, 'a long list': Array(5000).fill(value[0] ?? 0) };
  if (typeof value === 'object') {
    const withProto = Object.defineProperty({ ...value }, '__proto__', { value: {}, enumerable: true });
    return { ...always, 'a list': [], 'one more field': { ...value, extra: true }, 'a __proto__ field': withProto };
  }
  if (typeof value === 'number') return { ...always, 'a numeral': `${value}`, 'far below zero': -1e12, Infinity, NaN };
  return { ...always, 'a number': 1, 'a list': [value] };
}

/**
 * Corrupts each field in turn, and lists the corruptions that passed. A field is tried once for each kind of value
 * that it holds, and is named by its path, with `*` for an index or a key of one of the `records`.
 */
export function corruptionsPassed(schema: z.ZodType, samples: unknown[], records: string[]): string[] {
  const [tried, passed] = [new Set<string>(), new Set<string>()];

  function visit(root: { sample: unknown }, holder, name: string, path: string, isEntry: boolean) {
    const value = holder[name];
    const isList = Array.isArray(value);
    const tag = value?.type ?? value?.by;
    const here = tag ? `${path}(${tag})` : path;
    const variety = `${here} ${value === null ? 'null' : isList ? value.length > 0 : typeof value}`;
    if (!tried.has(variety)) {
      tried.add(variety);
      for (const [what, corrupt] of Object.entries({ ...corruptionsOf(value), ...(!isEntry && { nothing: GONE }) })) {
        if (corrupt === GONE) delete holder[name];
        else holder[name] = corrupt;
        if (z.validate(schema, root.sample)) passed.add(`${here}: ${what}`);
        holder[name] = value;
      }
    }
    if (typeof value !== 'object' || value === null) return;
    const hasEntries = isList || records.includes(name);
    // A moment's name says which fields it has.
    const prefix = name === 'moment' ? `${here}(${value.name})` : here;
    for (const key of Object.keys(value)) visit(root, value, key, `${prefix}.${hasEntries ? '*' : key}`, hasEntries);
  }

  for (const sample of samples) {
    const root = { sample };
    visit(root, root, 'sample', '', true);
  }
  return [...passed];
}

/** A copy with one field, such as `context.table.round`, replaced. */
export function withField<T>(sample: T, path: string, value: unknown): T {
  const [copy, names] = [asStored(sample), path.split('.')];
  names.slice(0, -1).reduce((holder, name) => holder[name], copy)[names.at(-1)!] = value;
  return copy;
}
