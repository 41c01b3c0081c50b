// The fields of a file that people type, and what to say when one is missing, unknown or of the wrong kind.
import { eitherOf, listed } from '@shared/words';
import { z } from 'zod';
import { Refusal } from '../refusal';
import { isRecord } from './json';
import { folded, nearestAmong, quoted } from './spelling';

const MOST_FAULTS_TOLD = 3;

/** Keys match in any letter case, with or without `_` and `-`. A null is a field left out. */
export function fields<Shape extends z.core.$ZodShape>(shape: Shape) {
  const known = Object.keys(shape);
  const respelt = (input: unknown, context: z.RefinementCtx) => {
    if (!isRecord(input)) return input;
    const given = new Map<string, unknown>();
    for (const [typed, value] of Object.entries(input)) {
      const key = known.find((name) => folded(name) === folded(typed));
      if (key === undefined) {
        const meant = nearestAmong(known)(typed);
        const fix = meant ? `Did you mean "${meant}"?` : `Its fields are ${listed(known)}.`;
        context.addIssue(`has an unknown field, ${quoted(typed)}. ${fix}`);
        break;
      }
      if (given.has(key)) context.addIssue(`has "${key}" twice. Remove one.`);
      given.set(key, value ?? undefined);
    }
    return Object.fromEntries(given);
  };
  return z.preprocess(respelt, z.object(shape, wanting(`an object with the fields ${listed(known)}`)));
}

/** The error for a schema whose value should be `what`. */
export function wanting(what: string) {
  return {
    error: ({ input }: { input?: unknown }) =>
      input === undefined ? `is missing. Give ${what}.` : `is ${quoted(input)}, but must be ${what}.`,
  };
}

/** A number may be typed in quotes. */
export const unquoted = (input: unknown) =>
  typeof input === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(input) ? Number(input) : input;

/** One of these words, in any letter case and with or without spaces, `_` and `-`. */
export const oneOf = <const Word extends string>(words: readonly Word[]) =>
  z.preprocess(
    (input) => words.find((word) => typeof input === 'string' && folded(word) === folded(input)) ?? input,
    z.enum(words, wanting(eitherOf(words.map((word) => `"${word}"`)))),
  );

/** Refuses with the first few faults. `nameOf` says a field's path as a person would. */
export function readFields<File>(
  schema: z.ZodType<File>,
  input: unknown,
  nameOf: (path: PropertyKey[]) => string,
): File {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, MOST_FAULTS_TOLD);
  throw new Refusal(faults.map(({ path, message }) => `${nameOf(path)} ${message}`).join(' '));
}
