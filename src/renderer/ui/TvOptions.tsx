import type { Option } from '@shared/play';
import type { ReactNode } from 'react';
import { BigFigure, type Figure } from './OptionList';

/** What the TV says of one option of the open question. */
interface OptionFacts {
  figure?: Figure | null;
  picture?: ReactNode;
  /** In place of the option's own. */
  detail?: string;
}

/** As many as can be read from a sofa, with their details and without. */
const [MOST_IN_FULL, MOST_SHOWN] = [3, 6];

/** The options of the open question, for the room to discuss. */
export function TvOptions({ all }: { all: ({ option: Option } & OptionFacts)[] }) {
  // When some must be left out, those with odds are kept.
  const kept = all.toSorted((one, other) => Number(!one.figure) - Number(!other.figure)).slice(0, MOST_SHOWN);
  const shown = all.filter((each) => kept.includes(each));
  const isInFull = all.length <= MOST_IN_FULL;
  return (
    <>
      <ul className={`tv-options ${isInFull ? '' : 'brief'}`}>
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
      {all.length > shown.length && <p className="muted">and {all.length - shown.length} more</p>}
    </>
  );
}
