import type { ReactNode } from 'react';
import type { Lean } from './lean';
import './lean.css';

const SOURCE = 'From games between computers. A new player is taken to be as good as Cadet, and a strong one as Ace.';

/** The Rebels' share fills the gauge from the left. An arrow shows which way the boundary is pushed. */
function Gauge({ share, shiftedTo }: Lean) {
  return (
    <div className={share === null ? 'lean-gauge unknown' : 'lean-gauge'} aria-hidden>
      <small className="rebels">Rebels</small>
      <small className="imperials">Imperials</small>
      <span style={{ '--share': `${share ?? 50}%` }}>
        <i className="rebels" />
        <i className="imperials" />
        {shiftedTo.map((side) => (
          <b key={side} className={side} />
        ))}
      </span>
    </div>
  );
}

export function LeanLine({ lean, children }: { lean: Lean; children?: ReactNode }) {
  return (
    <div className="lean">
      <Gauge {...lean} />
      <p role="status" aria-label="How the table leans" title={lean.share === null ? undefined : SOURCE}>
        <strong>{lean.headline}.</strong> <span className="muted">{lean.detail}</span>
      </p>
      {children}
    </div>
  );
}
