import type { Decision } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { BigFigure } from '../../ui/OptionList';
import type { TvUi } from '../../ui/tv-ui';

/** As many as can be read from a sofa. Up to the first figure, each has room for its detail too. */
const [MOST_IN_FULL, MOST_SHOWN] = [3, 6];

/** What a person is being asked, for the room to discuss. */
export function Question({ update, question, ui }: { update: Update; question: Decision; ui: TvUi }) {
  const { prompt, options } = question;
  const all = options.map((option) => ({ option, ...ui.optionFacts?.(option, question, update) }));
  // When some must be left out, those with odds are kept.
  const kept = all.toSorted((one, other) => Number(!one.figure) - Number(!other.figure)).slice(0, MOST_SHOWN);
  const shown = all.filter((each) => kept.includes(each));
  const isInFull = options.length <= MOST_IN_FULL;
  return (
    <section className="tv-question" aria-label="The open question">
      <h2>{prompt}</h2>
      {ui.Question && <ui.Question update={update} question={question} />}
      <ul className={isInFull ? '' : 'brief'}>
        {shown.map(({ option, figure, picture, detail = option.detail }) => (
          <li key={option.id} className="option">
            <div>
              <strong>{option.label}</strong>
              {isInFull && (picture || detail) && (
                <span className="option-detail">
                  {picture}
                  {detail && <small>{detail}</small>}
                </span>
              )}
            </div>
            {figure && <BigFigure {...figure} />}
          </li>
        ))}
      </ul>
      {options.length > shown.length && <p className="muted">and {options.length - shown.length} more</p>}
    </section>
  );
}
