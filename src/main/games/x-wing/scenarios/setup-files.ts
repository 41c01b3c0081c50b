// The files that are named on the command line for a new game.
import type { SetupFile } from '@engine/game';
import { Refusal } from '@engine/refusal';
import type { Squad } from '@shared/x-wing/squad';
import { readXws } from '../squads/xws';

/** Reads the file, and puts its name before any refusal. */
export function naming<Content>({ name, bytes }: SetupFile, read: (bytes: Uint8Array) => Content): Content {
  try {
    return read(bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = `${name}: ${error.message}`;
    throw new Refusal(error.rule ? { reason, rule: error.rule } : reason);
  }
}

export const squadsIn = (file: SetupFile): Squad[] =>
  naming(file, (bytes) =>
    readXws(bytes).map((reading) => {
      if (!reading.ok) throw new Refusal(reading.message);
      return reading.squad;
    }),
  );

/** A file that would be ignored is refused. */
export function takeOnly(kinds: SetupFile['kind'][], files: SetupFile[], game: string): void {
  const stray = files.find(({ kind }) => !kinds.includes(kind));
  if (stray) throw new Refusal(`${stray.name}: ${game} takes no ${stray.kind} file.`);
}
