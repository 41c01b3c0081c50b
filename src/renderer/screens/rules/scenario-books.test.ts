import { describe, expect, it, vi } from 'vitest';
import { dogfightRules, scenarioRules } from '../../games/x-wing/rules/book';
import { RULE_ID, indexRules, textOf } from './rule-index';

// The rulebooks import the bridge, which needs a window.
vi.mock('../../client/requests', () => ({}));

describe.each([dogfightRules, scenarioRules])('the reference for $title', (book) => {
  const { rules, sections, search } = indexRules(book);

  it('lists every rule of its pages, with a short title', () => {
    const printed = book.pages.flatMap(({ text }) => [...text.matchAll(/^- \*\*([A-Z]+-\d+)/gm)].map(([, id]) => id));
    const listed = sections.flatMap((section) => section.rules).filter(({ title }) => /^.{3,36}$/.test(title));
    expect(printed).toEqual(expect.arrayContaining(['DF-31', 'SC-6', 'XW-1', 'RU-57']));
    expect(listed.map(({ id }) => id)).toEqual(expect.arrayContaining(printed));
  });

  it('mentions no rule that it lacks', () => {
    const mentioned = [...rules.values()].flatMap((rule) => textOf(rule).match(RULE_ID) ?? []);
    expect(mentioned.filter((id) => !rules.has(id))).toEqual([]);
  });

  it('marks our own rulings, and finds obstruction', () => {
    expect(['DF-14', 'DF-30', 'SC-4'].map((id) => rules.get(id)?.origin)).toEqual(['base', 'ours', 'ours']);
    expect(search('obstruction')[0]?.id).toBe('DF-25');
  });
});
