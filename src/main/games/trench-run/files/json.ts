// The one place where a squad or map file's bytes become a value.
import { Refusal } from '@engine/refusal';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '@shared/trench-run/squad';
import { getNodeValue, parseTree, printParseErrorCode, visit, type ParseOptions } from 'jsonc-parser';
import { quoted } from './spelling';

/** The parser recurses. */
const MAX_DEPTH = 64;

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'a name in double quotes should come next, or the last comma should go',
  ValueExpected: 'a value should come next, or the last comma should go',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the end',
  InvalidCommentToken: 'comments are not allowed',
  UnexpectedEndOfString: 'a closing quote is missing',
};

/** Squads are passed round in chat, inside a Markdown code fence. It is blanked, so that lines keep their numbers. */
function unfenced(text: string): string {
  const fence = /^\s*```[a-z]*/i.exec(text)?.[0];
  const body = text.slice(fence?.length).trimEnd();
  return fence && body.endsWith('```') ? fence.replace(/\S/g, ' ') + body.slice(0, -3) : text;
}

function checkSyntax(text: string, options: ParseOptions): void {
  const open: Set<string>[] = [];
  const refuse = (line: number, column: number, why: string) => {
    throw new Refusal(`The JSON is broken at line ${line + 1}, column ${column + 1}: ${why}.`);
  };
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    if (open.push(new Set()) > MAX_DEPTH) refuse(line, column, 'it is nested too deeply');
  };
  const leave = () => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      // Otherwise the second would replace the first in silence.
      onObjectProperty(name, _offset, _length, line, column) {
        if (open.at(-1)?.has(name)) refuse(line, column, `${quoted(name)} is given twice`);
        open.at(-1)?.add(name);
      },
      onError(code, offset, length, line, column) {
        if (offset >= text.length) refuse(line, column, 'it ends too soon, and may have been cut short');
        const found = text.slice(offset, offset + length);
        const stray = /^[“”‘’']/.test(found)
          ? 'names and text need straight double quotes (")'
          : `${quoted(found)} cannot stand there`;
        refuse(line, column, FAULTS[printParseErrorCode(code)] ?? stray);
      },
    },
    options,
  );
}

/** `what` is "squad" or "map". A file that is `handWritten` may have comments and trailing commas. */
export function readJson(source: Uint8Array | string, what: string, { handWritten = false } = {}): unknown {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source.slice(0, MAX_FILE_BYTES + 1)) : source;
  if (bytes.length > MAX_FILE_BYTES) throw new Refusal(`It is over 1 MB, which is too large for a ${what}.`);
  const text = unfenced(legacyHookDecode(bytes));
  if (text.trim() === '') throw new Refusal(`It is empty, so there is no ${what} to read.`);
  if (text.includes('\0')) throw new Refusal(`It is not a text file. Save the ${what} as JSON, in UTF-8.`);
  const options = { disallowComments: !handWritten, allowTrailingComma: handWritten };
  checkSyntax(text, options);
  const tree = parseTree(text, [], options);
  return tree && getNodeValue(tree);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
