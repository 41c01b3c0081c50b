import { Refusal } from '@engine/refusal';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import { expect, it } from 'vitest';
import { parseJson } from './json';
import { readText } from './text';

const readJson = (source, what, options?) => parseJson(readText(source, what), options);

const VALUE = { name: 'Žofie 李 🚀', ships: [1, 2] };
const TEXT = JSON.stringify(VALUE, null, 2);
const MARKED = `\ufeff${TEXT}`;

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(MARKED)],
  ['UTF-16', Buffer.from(MARKED, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(MARKED, 'utf16le').swap16()],
  ['Windows line ends', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['pasted text with a byte order mark', MARKED],
  ['a code fence from a chat', `\n\`\`\`json\n${TEXT}\n\`\`\`\n`],
  ['exactly 1 MB', Buffer.concat([Buffer.from(TEXT), Buffer.alloc(MAX_TEXT_FILE_BYTES, ' ')], MAX_TEXT_FILE_BYTES)],
])('reads %s', (_form, source) => {
  expect(readJson(source, 'squad')).toEqual(VALUE);
});

it.each([
  ['a missing comma', '{\n"a": 1\n"b": 2}', 'line 3, column 1: a comma is missing'],
  ['the same with Windows line ends', '{\r\n"a": 1\r\n"b": 2}', 'line 3, column 1: a comma is missing'],
  ['the same in a code fence', '```\n{"a": 1\n"b": 2}```', 'line 3, column 1: a comma is missing'],
  ['a trailing comma', '{\n"a": [1,]}', 'line 2, column 9: a value should come next'],
  ['a bare word', '{\n\n"a": rebel}', 'line 3, column 6: "rebel" cannot stand there'],
  ['a lost closing quote', '{"a": "b,\n"c": 1}', 'line 1, column 7: a closing quote is missing'],
  ['a fault below a raw line break', '{"a": "b\nc",\n"d" 1}', 'line 3, column 5: a colon is missing'],
  ['curly quotes', '{“a”: 1}', 'line 1, column 2: names and text need straight double quotes'],
  ['a file cut short', '{\n"a": [1', 'line 2, column 8: it ends too soon'],
  ['a key given twice', '{"a": {"b": 1},\n"b": 1,\n"a": 2}', 'line 3, column 1: "a" is given twice'],
  ['endless nesting', '['.repeat(100_000), 'nested too deeply'],
  ['nothing', '', 'empty'],
  ['white space', '\ufeff \r\n', 'empty'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), 'not a text file'],
  ['too many bytes', Buffer.alloc(MAX_TEXT_FILE_BYTES + 1), 'over 1 MB'],
  ['too much pasted text', 'é'.repeat(MAX_TEXT_FILE_BYTES / 2 + 1), 'over 1 MB'],
])('refuses %s', (_fault, source, message) => {
  expect(() => readJson(source, 'squad')).toThrow(Refusal);
  expect(() => readJson(source, 'squad')).toThrow(message);
});

it('reads raw line breaks and tabs in a string as spaces', () => {
  expect(parseJson('{"a": "1\n\\"2\\"\t3"\n, "b": ["4\r5"], "c": "6\\n"}')).toEqual({
    a: '1 "2" 3',
    b: ['4 5'],
    c: '6\n',
  });
});

it('allows comments and trailing commas only in a hand-written file', () => {
  const text = '{"a": [1,], // measured twice\n}';
  expect(readJson(text, 'map', { handWritten: true })).toEqual({ a: [1] });
  expect(() => readJson(text, 'squad')).toThrow('line 1');
});
