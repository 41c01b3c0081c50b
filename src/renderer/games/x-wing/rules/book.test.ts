import { expect, test, vi } from 'vitest';
import { catalogue } from '../../../../main/games/x-wing/squads/catalogue';
import { RULE_ID, indexRules, textOf } from '../../../screens/rules/rule-index';
import { dogfightRules, scenarioRules } from './book';
import { squadCards } from './cards';

// The rulebooks import the bridge, which needs a window.
vi.mock('../../../client/requests', () => ({}));

test.each([dogfightRules, scenarioRules])(
  'the reference for $title lists all that it cites, at printed costs',
  (book) => {
    const { rules, sections } = indexRules(book, squadCards(catalogue(), 'printed'));
    const listed = sections.flatMap((section) => section.rules.map(({ id }) => id));
    const cited = [...rules.values()].flatMap((rule) => textOf(rule).match(RULE_ID) ?? []);
    expect(listed).toEqual(expect.arrayContaining(['DF-1', 'DF-25', 'SC-1', 'SC-4', 'XW-15', 'RU-39']));
    expect(cited.filter((id) => !listed.includes(id) && id !== 'YT-1300')).toEqual([]);
    expect(textOf(rules.get('card:protontorpedoes'))).not.toContain('TR-42');
  },
);
