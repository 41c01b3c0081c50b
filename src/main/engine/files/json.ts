// The JSON of a file that people bring, with the line and column of any fault.
import { Refusal } from '@engine/refusal';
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

/** Fly Casual leaves line breaks raw inside a string. They become spaces, so that every offset stays the same. */
function withoutRawBreaks(text: string): string {
  // A string that runs on into a word has lost its closing quote, which is a fault to report.
  return text.replace(/"[^"\\]*(?:\\[^][^"\\]*)*("\s*[,}\]]|"?)/g, (string, end: string) =>
    end.length > 1 ? string.replace(/[\t\n\r]/g, ' ') : string,
  );
}

/** `typed` is the text as it was given, whose lines the message counts. */
function checkSyntax(text: string, typed: string, options: ParseOptions): void {
  const open: Set<string>[] = [];
  const refuse = (offset: number, why: string) => {
    const lines = typed.slice(0, offset).split(/\r\n?|\n/);
    throw new Refusal(`The JSON is broken at line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}: ${why}.`);
  };
  const enter = (offset: number) => {
    if (open.push(new Set()) > MAX_DEPTH) refuse(offset, 'it is nested too deeply');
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
      onObjectProperty(name, offset) {
        if (open.at(-1)?.has(name)) refuse(offset, `${quoted(name)} is given twice`);
        open.at(-1)?.add(name);
      },
      onError(code, offset, length) {
        if (offset >= text.length) refuse(offset, 'it ends too soon, and may have been cut short');
        const found = text.slice(offset, offset + length);
        const stray = /^[“”‘’']/.test(found)
          ? 'names and text need straight double quotes (")'
          : `${quoted(found)} cannot stand there`;
        refuse(offset, FAULTS[printParseErrorCode(code)] ?? stray);
      },
    },
    options,
  );
}

/** A file that is `handWritten` may have comments and trailing commas. */
export function parseJson(typed: string, { handWritten = false } = {}): unknown {
  const text = handWritten ? typed : withoutRawBreaks(typed);
  const options = { disallowComments: !handWritten, allowTrailingComma: handWritten };
  checkSyntax(text, typed, options);
  const tree = parseTree(text, [], options);
  return tree && getNodeValue(tree);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
