import { useRef } from 'react';
import { useKeys } from '../../../ui/input';
import { focusSelected } from '../panels/SeatFrame';
import { stopNaming } from './calling';
import { Radio, type RadioProps } from './Radio';
import { useUi } from '../state';

/** The radio in a corner of the table. W takes the keyboard there, and W or Escape takes it back. */
export function RadioCard(props: RadioProps) {
  const card = useRef<HTMLElement>(null);
  useKeys(({ key }) => {
    const isHere = card.current?.contains(document.activeElement) === true;
    const isCall = key.toLowerCase() === 'w';
    if (key === 'Escape' && useUi.getState().naming) stopNaming();
    else if (isHere && (isCall || key === 'Escape')) {
      stopNaming();
      focusSelected();
    } else if (isCall) card.current?.querySelector<HTMLElement>('.wing-orders > :enabled')?.focus();
    return isCall;
  });
  return (
    <section ref={card} className="panel radio-card" aria-label="Wingman" aria-keyshortcuts="W">
      <Radio {...props} />
    </section>
  );
}
