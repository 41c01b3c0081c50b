// One name or amount in the editor: whether it is a guess, what it usually is, and what is wrong with it.
import { corrected, valueOf, type Figure } from '@shared/battle-monopoly/correctable';
import { readTyped, valueInWords } from '@shared/battle-monopoly/typed-figures';
import { capitalised } from '@shared/words';
import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { keep, useKept } from './kept';

/** Longer than any name, so that one which is too long is explained and not cut. */
const MOST_TYPED = 200;
const SIGNS = { name: '', money: '$', build: '$', timesDice: '×', percent: '%' };

/** An empty field means the usual value. */
function enter(figure: Figure, text: string): void {
  const { edition, mistyped } = useKept.getState();
  const { [figure.id]: _was, ...others } = mistyped;
  const { value } = text.trim() === '' ? { value: figure.usual } : readTyped(figure.measure, text);
  void keep({
    edition: corrected(edition, [[figure, value ?? figure.usual]]),
    mistyped: value === undefined ? { ...others, [figure.id]: text } : others,
  });
}

function moveOnAtEnter({ key, currentTarget: input, nativeEvent }: KeyboardEvent<HTMLInputElement>): void {
  if (key !== 'Enter' || nativeEvent.isComposing) return;
  const inputs = [...(input.closest('dialog')?.querySelectorAll('input') ?? [])];
  inputs[inputs.indexOf(input) + 1]?.focus();
}

interface Props {
  /** The usual name of its space, region or card. */
  of: string;
  figure: Figure;
  /** No column's heading says what it is. */
  isLabelled?: boolean;
}

export function Field({ of, figure, isLabelled }: Props) {
  const { label, measure, usual, isGuess } = figure;
  const value = useKept(({ edition }) => valueOf(edition, figure));
  const mistyped = useKept((kept) => kept.mistyped[figure.id]);
  // The text stays as typed, such as "1," on the way to "1,200", until the field is left or changed from elsewhere.
  const [typing, setTyping] = useState<string | null>(null);
  const [note, input] = [useId(), useRef<HTMLInputElement>(null)];
  const wanted = mistyped === undefined ? undefined : readTyped(measure, mistyped).wanted;
  const isCurrent = typing !== null && (typing.trim() === '' ? usual : readTyped(measure, typing).value) === value;
  const isChanged = value !== usual || wanted !== undefined;
  const state = wanted ? 'mistyped' : isChanged ? 'corrected' : isGuess ? 'guessed' : '';
  const usually = valueInWords(measure, usual);
  return (
    <div className={`figure-field ${measure === 'name' ? 'name' : ''} ${state}`}>
      <label>
        {isLabelled && <small>{label}</small>}
        <span data-sign={SIGNS[measure]}>
          <input
            ref={input}
            dir={measure === 'name' ? 'auto' : undefined}
            aria-label={`${of}: ${label}`}
            aria-describedby={note}
            aria-invalid={wanted !== undefined}
            inputMode={measure === 'name' ? 'text' : 'numeric'}
            spellCheck={false}
            maxLength={MOST_TYPED}
            placeholder={String(usual)}
            value={mistyped ?? (isCurrent ? typing : value)}
            onChange={({ target }) => {
              setTyping(target.value);
              enter(figure, target.value);
            }}
            onFocus={({ target }) => target.select()}
            onBlur={() => setTyping(null)}
            onKeyDown={moveOnAtEnter}
          />
        </span>
      </label>
      <small id={note}>
        {wanted && <em role="alert">{capitalised(wanted)}.</em>}
        {isChanged ? (
          // Tab skips it, so that a row can be typed straight through. Emptying the field does the same.
          <button
            type="button"
            className="link"
            tabIndex={-1}
            title={`Put back ${usually}`}
            aria-label={`Put back the usual ${usually}`}
            onClick={() => {
              setTyping(null);
              enter(figure, '');
              input.current?.focus();
            }}
          >
            ↺ {usually}
          </button>
        ) : (
          isGuess && 'guess'
        )}
      </small>
    </div>
  );
}
