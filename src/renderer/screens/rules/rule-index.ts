// One game's rules, indexed for browsing and searching.
import MiniSearch from 'minisearch';
import type { MarkedToken, Token } from 'marked';
import { readPage } from './read-page';
import type { Rule, Rulebook } from '../../ui/rulebook';

export const RULE_ID = /\b([A-Z]{2,3}-\d{1,3})\b/g;
const MOST_RESULTS = 40;

export interface Section {
  chapter: string;
  title: string;
  rules: Rule[];
}

export interface RuleIndex {
  book: Rulebook;
  rules: Map<string, Rule>;
  sections: Section[];
  search(query: string): Rule[];
  /** The rules that cite this one, or name this card. */
  related(rule: Rule): Rule[];
}

function plain(tokens: Token[]): string {
  const wordsOf = (token: MarkedToken): string => {
    if (token.type === 'table')
      return [token.header, ...token.rows].flatMap((row) => row.map(({ text }) => text)).join(' ');
    if (token.type === 'list') return plain(token.items);
    return 'tokens' in token && token.tokens ? plain(token.tokens) : 'text' in token ? token.text : '';
  };
  return (tokens as MarkedToken[]).map(wordsOf).join(' ');
}

export const textOf = ({ body, facts }: Rule): string => plain([...body, ...facts.flatMap(([, value]) => value)]);

export function indexRules(book: Rulebook, moreCards: Rule[] = [], amend = (rule: Rule) => rule): RuleIndex {
  const all = [...book.pages.flatMap(readPage), ...moreCards].map(amend);
  const rules = new Map(all.map((rule) => [rule.id, rule]));
  const texts = all.map((rule) => ({
    rule,
    id: rule.id,
    title: rule.title,
    section: rule.section,
    text: textOf(rule),
  }));
  const searcher = new MiniSearch({ fields: ['title', 'section', 'text'] });
  searcher.addAll(texts);

  const sections = book.chapters.flatMap((chapter) => {
    const own = all.filter((rule) => rule.chapter === chapter);
    return [...Map.groupBy(own, ({ section }) => section)].map(([title, held]) => ({ chapter, title, rules: held }));
  });

  function search(query: string): Rule[] {
    const wanted = query.trim().toLowerCase();
    const exact = all.filter(({ id, title }) => id.toLowerCase() === wanted || title.toLowerCase() === wanted);
    const matching = (combineWith: 'AND' | 'OR') =>
      searcher.search(wanted, {
        combineWith,
        prefix: true,
        fuzzy: (term) => term.length > 4 && 0.2,
        boost: { title: 4 },
      });
    const withEveryWord = matching('AND');
    const found = withEveryWord.length + exact.length > 0 ? withEveryWord : matching('OR');
    return [...new Set([...exact, ...found.flatMap(({ id }) => rules.get(id) ?? [])])].slice(0, MOST_RESULTS);
  }

  function related({ id, names = [] }: Rule): Rule[] {
    const mention = new RegExp(
      `(?<![\\w-])(${[id, ...names].map((name) => name.replace(/\W/g, '\\$&')).join('|')})(?![\\w-])`,
    );
    return texts
      .filter(({ rule, text }) => rule.id !== id && !rule.id.startsWith('note:') && mention.test(text))
      .filter(({ rule }) => names.length > 0 || rule.facts.length === 0)
      .map(({ rule }) => rule);
  }

  return { book, rules, sections, search, related };
}
