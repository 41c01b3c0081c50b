// The radio on a phone: a button over the table, which opens it in place of the decision.
import { useEffect, useRef } from 'react';
import { Radio, type RadioProps } from './Radio';
import { OrderName, WingSign } from './words';

interface Props extends RadioProps {
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

export function RadioSheet({ isOpen, onToggle, ...radio }: Props) {
  const [first, ...others] = radio.wingmen;
  const hasLapsed = radio.wingmen.some((wingman) => wingman.hasLapsed);
  const order = others.length === 0 ? first?.order : null;
  const button = useRef<HTMLButtonElement>(null);
  // It closes with Planning, and must not be found open in the next round.
  useEffect(() => () => onToggle(false), [onToggle]);
  const close = () => {
    onToggle(false);
    button.current?.focus({ preventScroll: true });
  };
  return (
    <>
      <button
        ref={button}
        className={`radio-button line ${hasLapsed ? 'lapsed' : order ? 'ordered' : ''}`}
        aria-expanded={isOpen}
        onClick={() => onToggle(!isOpen)}
      >
        <WingSign />
        <span className="clipped">
          {(hasLapsed || order) && <span className="visually-hidden">Wingman: </span>}
          {hasLapsed ? (
            'Order ended'
          ) : order ? (
            <OrderName view={radio.update.view} order={order} />
          ) : others.length > 0 ? (
            'Wingmen'
          ) : (
            'Wingman'
          )}
        </span>
      </button>
      {isOpen && (
        <section className="lookup radio-sheet" aria-label="Wingman">
          <Radio {...radio} />
          <button className="lookup-exit" onClick={close}>
            Done
          </button>
        </section>
      )}
    </>
  );
}
