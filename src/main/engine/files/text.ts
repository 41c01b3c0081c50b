// The one place where a file's bytes become text.
import { Refusal } from '@engine/refusal';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';

/** Squads are passed round in chat, inside a Markdown code fence. It is blanked, so that lines keep their numbers. */
function unfenced(text: string): string {
  const fence = /^\s*```(?:[a-z]*(?=[\r\n{[])|json)?/i.exec(text)?.[0];
  const body = text.slice(fence?.length).trimEnd();
  return fence && body.endsWith('```') ? fence.replace(/\S/g, ' ') + body.slice(0, -3) : text;
}

/** `what` is the kind of file, such as "map". */
export function readText(source: Uint8Array | string, what: string): string {
  const bytes =
    typeof source === 'string' ? new TextEncoder().encode(source.slice(0, MAX_TEXT_FILE_BYTES + 1)) : source;
  if (bytes.length > MAX_TEXT_FILE_BYTES) throw new Refusal(`It is over 1 MB, which is too large for a ${what}.`);
  const text = unfenced(legacyHookDecode(bytes));
  if (text.trim() === '') throw new Refusal(`It is empty, so there is no ${what} to read.`);
  if (text.includes('\0')) throw new Refusal(`It is not a text file. Save the ${what} as plain text, in UTF-8.`);
  return text;
}
