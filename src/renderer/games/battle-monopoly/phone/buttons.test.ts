import { expect, it } from 'vitest';
import { buttonsOf } from './buttons';

const [YES, NO] = [
  { id: 'accept', verb: 'accept', label: 'Yes' },
  { id: 'decline', verb: 'decline', label: 'No' },
];
const END = { id: 'end', verb: 'end', label: 'End the turn' };

it.each([
  ['yes and no get a button each, yes first', 'trade', [NO, YES], null, [YES, NO]],
  ['the only way on needs no list', 'turn', [END, { id: 'mortgage:1', verb: 'mortgage' }], null, [END]],
  ['odds are shown in a list', 'turn', [END], { end: { chance: 0.5 } }, null],
  ['a detail is shown in a list', 'bill', [{ ...YES, detail: 'It costs $50.' }], null, null],
  ['a kind of decision that is not known gets a list', 'auction', [YES, NO], null, null],
  ['so does a plain one that has grown a third answer', 'buy', [YES, NO, { ...YES, id: 'auction' }], null, null],
])('%s', (_, kind, options, odds, buttons) => {
  expect(buttonsOf({ kind, options }, odds)).toEqual(buttons);
});
