// The labelled fields of the side panel. Each writes straight into the draft.
import { clamp } from '@shared/geometry/plane';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { Check, Select } from '../../../../ui/controls';
import { firstClickOnly } from '../../../../ui/input';
import { isSame, type Draft, type Thing } from '../draft';
import { canCopy, copyOf, remove } from '../edits/pieces';
import { focusOn, focusOnFigures } from '../focus';
import { problemsOf, useWork } from '../work';

type Write<Value> = (draft: Draft, value: Value) => unknown;

interface Labelled {
  label: string;
  /** How many of the six columns it takes. */
  span?: number;
}

const Field = ({ label, span = 2, children }: Labelled & { children: ReactNode }) => (
  <label className="editor-field" style={{ gridColumn: `span ${span}` }}>
    <small className="clipped">{label}</small>
    {children}
  </label>
);

interface FigureProps extends Labelled {
  value: number | undefined;
  min: number;
  max: number;
  /** Lengths and angles may have fractions. */
  isExact?: boolean;
  write: Write<number>;
  /** With this it may be left empty, which then means what the words say. */
  empty?: { words: string; write: (draft: Draft) => unknown };
}

/** What is typed counts as soon as it is in range, and is brought into range when the field is left. */
export function Figure({ value, min, max, isExact, write, empty, ...field }: FigureProps) {
  const [{ edit }, run] = [useWork(), useId()];
  const [typed, setTyped] = useState<{ text: string; stood: number | undefined } | null>(null);
  const nearest = (figure: number) => clamp(isExact ? figure : Math.round(figure), min, max);
  // Undo, or a drag, may change the value under what was typed.
  const text = typed && typed.stood === value ? typed.text : String(value === undefined ? '' : +value.toFixed(2));
  function type({ value: text, valueAsNumber: figure }: HTMLInputElement) {
    const isGood = nearest(figure) === figure;
    if (isGood) edit((draft) => write(draft, figure), run);
    else if (text === '' && empty) edit(empty.write, run);
    setTyped({ text, stood: isGood ? figure : text === '' && empty ? undefined : value });
  }
  function finish() {
    if (typed && text !== '' && nearest(Number(text)) !== Number(text))
      edit((draft) => write(draft, nearest(Number(text))), run);
    setTyped(null);
  }
  return (
    <Field {...field}>
      <input
        type="number"
        {...{ min, max }}
        step={isExact ? 'any' : 1}
        value={text}
        placeholder={empty?.words}
        onChange={({ target }) => type(target)}
        onBlur={finish}
        // Scrolling the sheet must not spin the figure that is under the pointer.
        onWheel={({ currentTarget }) => currentTarget.blur()}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
    </Field>
  );
}

interface WordsProps extends Labelled {
  value: string | undefined;
  most: number;
  placeholder?: string;
  rows?: number;
  write: Write<string>;
}

export function Words({ value = '', most, placeholder, rows, write, ...field }: WordsProps) {
  const [{ edit }, run] = [useWork(), useId()];
  const shared = {
    ...{ value, placeholder, maxLength: most, dir: 'auto' },
    onChange: ({ target }: { target: { value: string } }) => edit((draft) => write(draft, target.value), run),
  };
  return <Field {...field}>{rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}</Field>;
}

interface ChoiceProps<Value> extends Labelled {
  values: readonly Value[];
  value: Value;
  write: Write<Value>;
  children: (value: Value) => ReactNode;
}

export function Choice<Value extends string | number>({
  values,
  value,
  write,
  children,
  ...field
}: ChoiceProps<Value>) {
  const { edit } = useWork();
  return (
    <Field span={3} {...field}>
      <Select label={field.label} values={values} picked={value} onPick={(next) => edit((draft) => write(draft, next))}>
        {children}
      </Select>
    </Field>
  );
}

export function Switch({ value, write, children }: { value: boolean; write: Write<boolean>; children: ReactNode }) {
  const { edit } = useWork();
  return (
    <Check checked={value} onChange={(isOn) => edit((draft) => write(draft, isOn))}>
      {children}
    </Check>
  );
}

/** Ctrl+D and Delete do the same. */
export function useThingActions() {
  const { edit, select } = useWork();
  return {
    copy: (thing: Thing) =>
      edit((draft) => {
        const copy = copyOf(draft, thing);
        select(copy);
        focusOn(copy);
      }),
    remove: (thing: Thing) =>
      edit((draft) => {
        if (!remove(draft, thing)) return;
        select(null);
        // What had the focus has gone.
        focusOnFigures();
      }),
  };
}

interface CardProps {
  thing: Thing;
  title: ReactNode;
  /** What the buttons call it. With one, it can be removed. */
  name?: string;
  className?: string;
  children: ReactNode;
}

/** One thing's fields, under its problems. It scrolls into sight when it is selected. */
export function Card({ thing, title, name, className = '', children }: CardProps) {
  const [work, actions, heading] = [useWork(), useThingActions(), useId()];
  const element = useRef<HTMLElement>(null);
  const selection = isSame(work.selected, thing) ? work.selected : null;
  useEffect(() => void (selection && element.current?.scrollIntoView({ block: 'nearest' })), [selection]);
  return (
    <section
      ref={element}
      className={`editor-card ${className}`}
      aria-labelledby={heading}
      data-selected={selection ? '' : undefined}
      tabIndex={-1}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {canCopy(work.draft, thing) && (
          <button className="quiet" aria-label={`Duplicate ${name}`} title="Ctrl+D" onClick={() => actions.copy(thing)}>
            Duplicate
          </button>
        )}
        {name && (
          <button className="quiet" aria-label={`Remove ${name}`} onClick={firstClickOnly(() => actions.remove(thing))}>
            Remove
          </button>
        )}
      </header>
      {children}
      {problemsOf(work, thing).map((reason) => (
        <p key={reason} className="fault-text">
          {reason}
        </p>
      ))}
    </section>
  );
}
