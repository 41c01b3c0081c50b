import type { Barred, Decision, Option } from '@shared/play';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { afterAnswer } from '../client/answer-first';
import { useIsPhone } from '../client/viewport';
import { RuleMark } from './rule-links';
import { useKeys } from './input';

const BARRED_SHOWN = 3;
/** About as many as are in sight. The rest of a long list is laid out once these have been painted. */
const FIRST_SHOWN = 10;

/** The option to select comes first. Those without a rank keep their order, at the end. */
export function inRankOrder<O extends Option>({ ranking = [] }: Decision<O>, options: O[]): O[] {
  const placeOf = ({ id }: O) => (ranking.includes(id) ? ranking.indexOf(id) : ranking.length);
  return options.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export interface Figure {
  /** Such as 76%. */
  value: ReactNode;
  /** Such as "to destroy". */
  caption?: string;
}

export const BigFigure = ({ value, caption }: Figure) => (
  <span className="figure">
    <b>{value}</b> {caption && <small>{caption}</small>}
  </span>
);

interface Props<O extends Option> {
  options: O[];
  barred?: Barred<O>[];
  selected: string | null;
  onSelect: (option: O) => void;
  /** A double click. A double tap does not count, since it is often meant to zoom. */
  onConfirm: (option: O) => void;
  onHover?: (option: O | null) => void;
  isCompact?: (option: O) => boolean;
  /** A few words at the right, for an option that has no figure. */
  tag?: (option: O) => ReactNode;
  /** The one number that the option is judged by, set large at its right. */
  figure?: (option: O) => Figure | null | undefined;
  /** Before the option's detail, such as the dice as they would be. */
  picture?: (option: O) => ReactNode;
  /** A line under the option's detail. */
  note?: (option: O) => ReactNode;
  /** Shown inside the selected option. */
  more?: (option: O) => ReactNode;
}

/** Radio buttons, so that arrows move through them. The digits 1 to 9 pick one directly. */
export function OptionList<O extends Option>(props: Props<O>) {
  const { options, barred = [], selected, onSelect, onConfirm, onHover } = props;
  const { isCompact, tag, figure, picture, note, more } = props;
  const list = useRef<HTMLDivElement>(null);
  const [isWhole, setIsWhole] = useState(options.length <= FIRST_SHOWN);
  useEffect(() => afterAnswer(() => setIsWhole(true)), []);
  const hasScrolled = useRef(false);
  useEffect(() => {
    const checked = list.current?.querySelector<HTMLInputElement>('input:checked');
    if (!document.activeElement?.closest('select, [popover], dialog')) checked?.focus({ preventScroll: true });
    // A list starts at its top, so its first option needs no scrolling until another has been picked.
    hasScrolled.current ||= checked !== list.current?.querySelector('input');
    if (hasScrolled.current) checked?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  useKeys(({ key }) => {
    const option = /^[1-9]$/.test(key) ? options[Number(key) - 1] : undefined;
    if (option) onSelect(option);
    return option !== undefined;
  });

  const hovering = (option: O) => ({ onPointerEnter: () => onHover?.(option), onPointerLeave: () => onHover?.(null) });
  const refused = (option: Barred<O>) => (
    <div key={option.id} className="option barred" {...hovering(option)}>
      <strong>{option.label}</strong> <small>{option.reason}</small>
      <RuleMark rule={option.rule} about={option.reason} />
    </div>
  );

  return (
    <div className="option-list">
      <div ref={list} className="options" role="radiogroup" aria-label="Options">
        {options.map((option, index) => {
          const isSelected = option.id === selected;
          if (!isWhole && !isSelected && index >= FIRST_SHOWN) return null;
          const [big, pictured] = [figure?.(option), picture?.(option)];
          const detail = !isCompact?.(option) && option.detail;
          return (
            <div
              key={option.id}
              className={`option ${isSelected ? 'selected' : ''} ${isCompact?.(option) ? 'compact' : ''}`}
              {...hovering(option)}
            >
              <label
                data-option={option.id}
                onDoubleClick={() => !option.warning && !useIsPhone.getState() && onConfirm(option)}
              >
                <input type="radio" name="option" checked={isSelected} onChange={() => onSelect(option)} />
                <strong>
                  {index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
                  {option.label}
                  {option.warning && (
                    <span className="alert" title={option.warning.reason} role="img" aria-label="Has a warning" />
                  )}
                </strong>
                {big ? <BigFigure {...big} /> : tag && <span className="tag">{tag(option)}</span>}
                {(pictured || detail) && (
                  <span className="option-detail">
                    {pictured}
                    {detail && <small>{detail}</small>}
                  </span>
                )}
                {note?.(option)}
              </label>
              {isSelected && more?.(option)}
            </div>
          );
        })}
      </div>
      {barred.slice(0, BARRED_SHOWN).map(refused)}
      {barred.length > BARRED_SHOWN && (
        <details>
          <summary>{barred.length - BARRED_SHOWN} more not allowed</summary>
          <div className="options">{barred.slice(BARRED_SHOWN).map(refused)}</div>
        </details>
      )}
    </div>
  );
}
