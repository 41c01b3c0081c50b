import { expect, test } from 'vitest';
import { AS_WRITTEN, changesIn, ruleRows, type HouseRules } from './house-rules';

const changes = (rules: HouseRules, hasHan = true) =>
  changesIn(ruleRows(rules, hasHan)).map(({ words, helps }) => `${words}: ${helps}`);

const choosing = (...wanted: string[]) =>
  wanted.reduce((rules, words) => {
    const choice = ruleRows(rules, true)
      .flatMap(({ choices }) => choices)
      .find((each) => each.words === words);
    if (!choice) throw new Error(`"${words}" is not on offer.`);
    return choice.rules;
  }, AS_WRITTEN);

test.each([
  ['12 rounds', 'rebels'],
  ['9 rounds', 'imperials'],
  ['No turrets in the trench', 'rebels'],
  ['Harder turrets', 'imperials'],
  ['Han by round 2', 'rebels'],
  ['Han by round 6', 'imperials'],
  ['Lost TIEs stay lost', 'rebels'],
])('"%s" helps the %s', (words, side) => expect(changes(choosing(words))).toEqual([`${words}: ${side}`]));

test('choosing the written rule again leaves nothing in the set-up', () => {
  expect(choosing('12 rounds', 'Lost TIEs stay lost', '10 rounds', 'Lost TIEs return')).toEqual(AS_WRITTEN);
  expect(changes(AS_WRITTEN)).toEqual([]);
});

test('one rule never leaves another impossible or idle', () => {
  expect(choosing('Han by round 9', '6 rounds').hanRound).toBe(6);
  expect(changes(choosing('Harder turrets', 'No turrets'))).toEqual(['No turrets: rebels']);
  expect(changes(choosing('Han by round 2'), false)).toEqual([]);
});
