// The radio on a phone: a button over the table, which opens it in place of the decision.
import { useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useUi } from '../state';
import { stopNaming } from './calling';
import { Radio, type RadioProps } from './Radio';
import { RadioButton } from './RadioButton';

interface Props extends RadioProps {
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

export function RadioSheet({ isOpen, onToggle, ...radio }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const isNaming = useUi(({ naming }) => naming !== null);
  // It closes with Planning, and must not be found open in the next round.
  useEffect(() => () => onToggle(false), [onToggle]);
  // The button that was pressed goes, so a screen reader is put on the one that takes its place.
  const toggle = () => {
    flushSync(() => onToggle(!isOpen));
    button.current?.focus({ preventScroll: true });
  };
  if (!isOpen) return <RadioButton ref={button} {...radio} onOpen={toggle} />;
  return (
    <section className="lookup radio-sheet" aria-label="Wingman">
      <Radio {...radio} />
      <button ref={button} className="lookup-exit" onClick={isNaming ? stopNaming : toggle}>
        {isNaming ? 'Back to the orders' : 'Done'}
      </button>
    </section>
  );
}
