import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { keepFocus, useKeys } from '../../../ui/input';
import { focusSelected } from '../panels/SeatFrame';
import { useUi } from '../state';
import { stopNaming } from './calling';
import { Radio, type RadioProps } from './Radio';
import { RadioButton } from './RadioButton';

/** It stays as it was left from one round to the next. */
const useIsHidden = create(() => false);

/** The radio in a corner of the table. W takes the keyboard there, and W or Escape takes it back. */
export function RadioCard(props: RadioProps) {
  const card = useRef<HTMLElement>(null);
  const isHidden = useIsHidden();
  const corner = props.update.view.side === 'rebels' ? 'on-right' : '';
  const enter = () => {
    flushSync(() => useIsHidden.setState(false));
    card.current?.querySelector<HTMLElement>('.wing-orders > :enabled')?.focus();
  };
  const leave = () => {
    stopNaming();
    focusSelected();
  };
  const hide = () => {
    leave();
    useIsHidden.setState(true);
  };
  useKeys(({ key }) => {
    const isHere = card.current?.contains(document.activeElement) === true;
    const isCall = key.toLowerCase() === 'w';
    if (key === 'Escape' && useUi.getState().naming) stopNaming();
    else if (isHere && (isCall || key === 'Escape')) leave();
    else if (isCall) enter();
    return isCall;
  });
  // A click leaves Enter to the decision's main button.
  if (isHidden)
    return (
      <RadioButton
        {...props}
        corner={corner}
        onOpen={({ detail }) => (detail > 0 ? useIsHidden.setState(false) : enter())}
      />
    );
  return (
    <section ref={card} className={`panel radio-card ${corner}`} aria-label="Wingman" aria-keyshortcuts="W">
      <Radio {...props}>
        <button className="link" aria-label="Hide the wingman" onMouseDown={keepFocus} onClick={hide}>
          Hide
        </button>
      </Radio>
    </section>
  );
}
