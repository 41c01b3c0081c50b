// The small controls that many screens share.
import type { ComponentProps, ReactNode } from 'react';

declare module 'react' {
  /** Lets a `style` set a CSS variable. */
  interface CSSProperties {
    [variable: `--${string}`]: string | number | undefined;
  }
}

/** The most letters that fit two lines of a panel's largest type. */
const SHORT_HEADLINE = 40;

export const Headline = ({ children }: { children: string }) => (
  <h2 className={children.length > SHORT_HEADLINE ? 'long' : undefined}>{children}</h2>
);

interface CheckProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  onChange: (checked: boolean) => unknown;
}

/** A checkbox, labelled by its children. */
export const Check = ({ title, children, onChange, ...input }: CheckProps) => (
  <label className="check" title={title}>
    <input type="checkbox" {...input} onChange={({ target }) => void onChange(target.checked)} />
    {children}
  </label>
);

interface ChooserProps<Value> {
  label: string;
  values: readonly Value[];
  picked: Value | undefined;
  onPick: (value: Value) => void;
  /** What is shown for a value. */
  children: (value: Value) => ReactNode;
}

export function Select<Value extends string | number>({
  label,
  values,
  picked,
  onPick,
  children,
}: ChooserProps<Value>) {
  const pick = (value?: Value) => value !== undefined && onPick(value);
  return (
    <select aria-label={label} value={picked} onChange={({ target }) => pick(values[target.selectedIndex])}>
      {values.map((value) => (
        <option key={value} value={value}>
          {children(value)}
        </option>
      ))}
    </select>
  );
}

export function Tabs<Value>({ label, values, picked, onPick, children }: ChooserProps<Value>) {
  return (
    <span className="tabs" role="group" aria-label={label}>
      {values.map((value, place) => (
        <button
          key={place}
          type="button"
          className="quiet"
          aria-pressed={value === picked}
          onClick={() => value !== picked && onPick(value)}
        >
          {children(value)}
        </button>
      ))}
    </span>
  );
}

interface SegmentsProps<Value> extends ChooserProps<Value> {
  isBarred?: (value: Value) => boolean;
  note?: string | false;
}

/** Radio buttons in a row, under their label. */
export function Segments<Value>({ label, values, picked, onPick, children, isBarred, note }: SegmentsProps<Value>) {
  return (
    <fieldset>
      <legend className="eyebrow">{label}</legend>
      <div className="segments">
        {values.map((each) => (
          <label key={String(each)}>
            <input
              type="radio"
              name={label}
              checked={each === picked}
              disabled={isBarred?.(each)}
              onChange={() => onPick(each)}
            />
            {children(each)}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}
