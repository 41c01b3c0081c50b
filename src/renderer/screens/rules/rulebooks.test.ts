import { CHARACTERS } from '@shared/battle-monopoly/characters';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import { cardRule } from '@shared/battle-monopoly/table';
import { describe, expect, it, vi } from 'vitest';
import { cardTitle } from '../../../main/games/battle-monopoly/cards/faces';
import { allCards } from '../../../main/games/x-wing/cards/registry';
import { catalogue } from '../../../main/games/x-wing/squads/catalogue';
import { RULE_ID, indexRules, textOf } from './rule-index';
import { battleMonopolyRules } from '../../games/battle-monopoly/rules/book';
import { trenchRunRules } from '../../games/x-wing/rules/book';
import { squadCards } from '../../games/x-wing/rules/cards';

// The rulebooks import the bridge, which needs a window.
vi.mock('../../client/requests', () => ({}));
vi.mock('../../games/battle-monopoly/state', () => ({}));

const trench = indexRules(trenchRunRules, squadCards(catalogue()));
const monopoly = indexRules(battleMonopolyRules);

describe.each([
  ['the Trench Run', trench],
  ['Battle Monopoly', monopoly],
])('the reference for %s', (_, { book, rules, sections }) => {
  it('has every rule of its pages once, with a short title and an origin', () => {
    const printed = book.pages.flatMap(({ text }) => [...text.matchAll(/^- \*\*([A-Z]+-\d+)/gm)].map(([, id]) => id));
    const listed = sections.flatMap((section) => section.rules.map(({ id }) => id));
    expect(printed.length).toBeGreaterThan(150);
    expect(listed).toEqual(expect.arrayContaining(printed));
    expect(listed).toHaveLength(rules.size);
    const origins = { TR: 'fan', BM: 'fan', MB: 'base', RU: 'ours', MAP: 'ours', BR: 'ours', BX: 'ours' };
    for (const id of printed) {
      expect(rules.get(id).title, id).toMatch(/^.{3,36}$/);
      expect(rules.get(id).origin, id).toMatch(origins[id.split('-')[0]] ?? /base|ours/);
    }
  });

  it('mentions no rule that it lacks', () => {
    const mentioned = [...rules.values()].flatMap((rule) => textOf(rule).match(RULE_ID) ?? []);
    expect(mentioned.length).toBeGreaterThan(50);
    expect(new Set(mentioned.filter((id) => !rules.has(id) && id !== 'YT-1300'))).toEqual(new Set());
  });
});

describe('the reference', () => {
  it('marks our own choices among the base rules', () => {
    expect(['XW-15', 'XW-35', 'XW-39'].map((id) => trench.rules.get(id).origin)).toEqual(['base', 'ours', 'ours']);
  });

  it('lists a rule under its own heading', () => {
    const sections = ['TR-16', 'TR-19', 'TR-32', 'TR-38', 'RU-23'].map((id) => trench.rules.get(id).section);
    expect(sections).toEqual(['Turbolaser turrets', 'The trench', 'Trench combat', 'The port', 'Attacks and effects']);
  });

  it('keeps a table with its rule', () => {
    expect(trench.rules.get('RU-23').body.at(-1).type).toBe('table');
    expect(monopoly.rules.get('BR-97').body.at(-1).type).toBe('table');
    expect(textOf(monopoly.rules.get('card:13'))).toContain('Keep as Escort');
  });

  it('finds every Trench Run card by name', () => {
    const cards = [...allCards().values()].filter(({ name }) => !/turbolaser|^turret/i.test(name));
    expect(cards).toHaveLength(41 + 39 + 14);
    for (const { id, name } of cards)
      expect(trench.search(name).slice(0, 2), name).toContain(trench.rules.get(`card:${id}`));
  });

  it('finds every Battle Monopoly card and character by name', () => {
    for (const card of ALL_CARDS)
      expect(monopoly.search(cardTitle({}, card)).slice(0, 4), card).toContain(monopoly.rules.get(cardRule(card)));
    for (const { name } of Object.values(CHARACTERS)) expect(monopoly.search(name)[0].title).toBe(name);
  });

  it.each([
    ['touching', 'XW-15'],
    ['barel roll', 'XW-24'],
    ['stay on tar', 'TR-30'],
    [' tr-32 ', 'TR-32'],
  ])('puts the best match for "%s" first', (query, id) => expect(trench.search(query)[0].id).toBe(id));

  it.each(['', '   ', 'zzzzqq', '(.*[\\'])('finds nothing for "%s"', (query) =>
    expect(trench.search(query)).toEqual([]),
  );

  it('leads from a card to the rulings about it', () => {
    expect(trench.related(trench.rules.get('card:biggsdarklighter')).map(({ id }) => id)).toContain('RU-25');
    expect(trench.related(trench.rules.get('TR-3')).map(({ id }) => id)).not.toContain('RU-30');
  });
});
