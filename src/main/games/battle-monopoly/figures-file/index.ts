// Reads a file of corrected figures.
import { parseJson } from '@engine/files/json';
import { readText } from '@engine/files/text';
import type { SetupFile } from '@engine/game';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { correctionsSchema } from '@shared/battle-monopoly/corrections';
import type { Edition } from '@shared/battle-monopoly/edition';

/** What the files named on the command line add to a set-up. */
export function editionFrom([file]: SetupFile[]): Edition {
  if (!file) return {};
  if (file.kind !== 'figures') throw new Refusal(`Battle Monopoly takes no ${file.kind} file.`);
  const typed = parseJson(readText(file.bytes, 'figures file'), { handWritten: true });
  return { figures: parseOrRefuse(correctionsSchema, typed, file.name) };
}
