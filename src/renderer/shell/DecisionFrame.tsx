import type { Holder, Seat } from '@shared/play';
import type { ReactNode } from 'react';
import { holderName } from './holders';
import { setStandIn } from './playback';
import { once } from './pointer';
import { useKeys } from './use-keys';

interface Props {
  seat: Seat;
  holder: Holder | undefined;
  badge?: ReactNode;
  /** The words of the link that leaves this seat to the computer. */
  handOver: string;
  kind: string;
  prompt: string;
  hint?: ReactNode;
  warnings?: string[];
  main: { label: string; disabled?: boolean; act: () => void };
  secondary?: { label: string; act: () => void };
  /** Buttons that open a screen, above the main one. */
  sideButtons?: ReactNode;
  children: ReactNode;
}

/** The one place where a person decides: who, what, the choices, and one main button that Enter also presses. */
export function DecisionFrame({
  seat,
  holder,
  badge,
  handOver,
  kind,
  prompt,
  hint,
  warnings = [],
  main,
  secondary,
  sideButtons,
  children,
}: Props) {
  useKeys((event) => {
    const isOnAnotherControl = event.target instanceof HTMLElement && event.target.closest('button, summary, select');
    if (event.key !== 'Enter' || isOnAnotherControl) return false;
    if (!event.repeat && !main.disabled) main.act();
    return true;
  });
  return (
    <section className="panel decision" aria-label="Decision" data-kind={kind}>
      <p className={`eyebrow ${seat.side}`}>
        {badge}
        <span>
          <bdi>{holderName(holder)}</bdi> · {seat.label}
        </span>
      </p>
      <h2>{prompt}</h2>
      {hint && <p className="muted">{hint}</p>}
      <div className="scroll choices">{children}</div>
      {warnings.length > 0 && (
        <ul className="warning" role="status">
          {warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      )}
      {sideButtons}
      <div className="row">
        <button className="primary" disabled={main.disabled} onClick={once(main.act)}>
          {main.label} <kbd aria-hidden>↵</kbd>
        </button>
        {secondary && <button onClick={once(secondary.act)}>{secondary.label}</button>}
      </div>
      <button className="link" onClick={() => setStandIn(seat.id, true)}>
        {handOver}
      </button>
    </section>
  );
}
