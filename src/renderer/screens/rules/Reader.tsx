import { count } from '@shared/words';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { Article, OriginMark } from './Article';
import { Contents, Results } from './Contents';
import type { RuleIndex } from './rule-index';
import { Reading } from './Prose';
import type { Origin } from '../../ui/rulebook';

/** A section, by any rule in it, and whether that rule is singled out. */
interface Place {
  rule: string | null;
  isMarked: boolean;
  takesFocus: boolean;
}

/** One game's rules, a section at a time. */
export function Reader({ index, start }: { index: RuleIndex; start: string | null }) {
  const [query, setQuery] = useState('');
  const [place, setPlace] = useState<Place>({ rule: start, isMarked: true, takesFocus: true });
  const [trail, setTrail] = useState<Place[]>([]);
  const page = useRef<HTMLElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const found = useMemo(() => (query.trim() ? index.search(query) : null), [index, query]);
  const { sections, book } = index;
  const section = sections.find(({ rules }) => rules.some(({ id }) => id === place.rule)) ?? sections[0];
  const marked = place.isMarked ? place.rule : null;

  useEffect(() => {
    const article = page.current?.querySelector<HTMLElement>('article[aria-current]');
    // A little of the rule before shows that the page goes on upward.
    page.current?.scrollTo({ top: article ? article.offsetTop - 90 : 0 });
    if (place.takesFocus) (article ?? (place.rule ? page : box).current)?.focus({ preventScroll: true });
  }, [place]);

  const reading = useMemo(
    () => ({
      index,
      goTo(rule: string) {
        setTrail([...trail, place]);
        setPlace({ rule, isMarked: true, takesFocus: true });
      },
    }),
    [index, trail, place],
  );
  const goBack = () => {
    setPlace({ ...(trail.at(-1) ?? place), takesFocus: true });
    setTrail(trail.slice(0, -1));
  };
  const search = (text: string) => {
    setQuery(text);
    const [best] = index.search(text);
    if (best) setPlace({ rule: best.id, isMarked: true, takesFocus: false });
  };
  const onSearchKey = (event: KeyboardEvent) => {
    if (event.key === 'Enter') setPlace({ ...place, takesFocus: true });
    else if (event.key === 'ArrowDown')
      box.current?.parentElement?.querySelector<HTMLElement>('nav [tabindex="0"]')?.focus();
    else return;
    event.preventDefault();
  };

  if (!section) return null;
  return (
    <div className="reader">
      <div className="finder">
        <input
          ref={box}
          type="text"
          role="searchbox"
          aria-label="Search the rules"
          placeholder="Search rules and cards"
          spellCheck={false}
          maxLength={100}
          value={query}
          onChange={({ target }) => search(target.value)}
          onKeyDown={onSearchKey}
        />
        <small role="status">
          {found && (found.length > 0 ? count(found.length, 'result') : 'Nothing matches. Try another word.')}
        </small>
        {found ? (
          <Results
            found={found}
            current={marked}
            onOpen={(rule) => setPlace({ rule, isMarked: true, takesFocus: false })}
          />
        ) : (
          <Contents
            sections={sections}
            open={section}
            onOpen={({ rules }) => setPlace({ rule: rules[0]?.id ?? null, isMarked: false, takesFocus: false })}
          />
        )}
      </div>
      <div className="rules-page">
        <header className="spread">
          <h2>
            <small>{section.chapter}</small> {section.title}
          </h2>
          {trail.length > 0 && <button onClick={goBack}>Back</button>}
        </header>
        <section ref={page} className="scroll selectable" tabIndex={0} aria-label={section.title}>
          <Reading value={reading}>
            {section.rules.map((rule) => (
              <Article key={rule.id} rule={rule} index={index} isCurrent={rule.id === marked} />
            ))}
          </Reading>
          {section === sections[0] && (
            <article aria-label="Where the rules come from">
              <h3>Where the rules come from</h3>
              <dl>
                {(Object.entries(book.sources) as [Origin, string][]).map(([origin, source]) => (
                  <div key={origin}>
                    <dt>
                      <OriginMark origin={origin} />
                    </dt>
                    <dd>{source}</dd>
                  </div>
                ))}
              </dl>
              <p>At the table, the question mark beside a prompt, a refusal or a part of the log opens its rule.</p>
            </article>
          )}
        </section>
      </div>
    </div>
  );
}
