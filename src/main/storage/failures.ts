// What goes wrong with files, in a player's words.
import { Refusal, messageOf } from '@engine/refusal';
import type { z } from 'zod';

export const NEWER_VERSION = 'it was saved by a newer version of Yavin Tabletop';

const CAUSES: [code: RegExp, words: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full. Free some space and try again'],
  [
    /^(SQLITE_READONLY|SQLITE_PERM|EROFS|EACCES|EPERM)/,
    'the folder or file is read-only. Allow writing to it and try again',
  ],
  [/^SQLITE_CANTOPEN/, 'the folder is missing or read-only'],
  [/^(SQLITE_IOERR|EIO|EFBIG)/, 'the disk would not take it, and may be full or unplugged'],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program is using the saved games'],
  [/^ENOENT/, 'there is no such file or folder'],
  [/^EISDIR/, 'it is a folder'],
];

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '');

export const hasKnownCause = (error: unknown): boolean => CAUSES.some(([code]) => code.test(codeOf(error)));

export const causeOf = (error: unknown): string =>
  CAUSES.find(([code]) => code.test(codeOf(error)))?.[1] ?? messageOf(error);

/** SQLite found the file itself broken, as opposed to one game in it. */
export const isCorruption = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) ||
  (error instanceof Error && error.cause !== undefined && isCorruption(error.cause));

/** Damage to the whole file that SQLite itself has not met yet. */
export const corruption = (why: string): Error => Object.assign(new Error(why), { code: 'SQLITE_CORRUPT' });

export const cannotOpenFile = (file: string, cause: unknown): Refusal =>
  new Refusal(`The saved games in ${file} cannot be opened: ${causeOf(cause)}.`, { cause });

export const cannotOpen = (why: string): Refusal => new Refusal(`That saved game cannot be opened: ${why}.`);

/** For reading one game. The cause is dropped, so that its damage is not taken for the whole file's. */
export function refuseIfDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : cannotOpen(hasKnownCause(error) ? causeOf(error) : `it is damaged (${messageOf(error)})`);
  }
}

/** Null if the text is missing or damaged. */
export function readJson<T>(schema: z.ZodType<T>, text: string | null | undefined): T | null {
  try {
    return schema.parse(JSON.parse(text ?? 'null'));
  } catch {
    return null;
  }
}
