import type { Seat } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { ReactNode } from 'react';
import { Headline } from './controls';
import { holderName } from './holders';
import { goHome } from '../client/navigation';
import { setPaused, skip } from '../client/playback';
import { useApp } from '../client/store';
import { platform } from '../platform';
import { useKeys } from './input';
import { Thinking } from './Thinking';
import { Waiting } from './Waiting';

interface Props {
  update: Update;
  /** Whose move is being shown. */
  seat: Seat | undefined;
  /** The seat's own colour, in place of its side's. */
  colour?: string;
  headline: string;
  latest?: string;
  children: ReactNode;
}

/** Stands where the decision does, while the computer plays or events are shown. */
export function WatchFrame({ update, seat, colour, headline, latest, children }: Props) {
  const { view, holders, result, replay } = update;
  const paused = useApp((state) => state.paused);
  const { isHost } = platform;
  // There is nothing to skip while people decide.
  const hasControls = isHost && !replay && (update.automatic !== null || update.waitingFor.length === 0);
  useKeys(({ key, target }) => {
    if (!hasControls || key !== ' ' || target instanceof HTMLButtonElement) return false;
    skip();
    return true;
  });

  return (
    <section
      className={`panel floating decision ${seat?.side ?? ''}`}
      style={{ '--side': colour }}
      aria-label="Now playing"
      data-kind="watching"
    >
      {/* Skip is at the top, so that a late click on it cannot land on the next decision's main button. */}
      <div className="playback">
        <p className="eyebrow">
          <span>
            {result ? 'Game over' : seat ? `${holderName(holders[seat.id])} · ${seat.label}` : `Round ${view.round}`}
          </span>
        </p>
        {hasControls && !result && (
          <>
            <button title="Skip to the next decision (Space)" onClick={skip}>
              Skip
            </button>
            <button className={paused ? 'primary' : ''} onClick={() => setPaused(!paused)}>
              {paused ? 'Play on' : 'Pause'}
            </button>
          </>
        )}
      </div>
      <Headline>{headline}</Headline>
      <p className="muted">{result ? result.reason : isHost && paused && !replay ? 'Paused.' : latest}</p>
      <div className="scroll choices">
        <Thinking update={update} />
        {!result && <Waiting update={update} />}
        {children}
      </div>
      {result && !replay && (
        <div className="row main">
          {isHost && (
            <button className="primary" onClick={() => void goHome()}>
              Home
            </button>
          )}
          <button onClick={() => useApp.setState({ isEndingClosed: false })}>Show the ending</button>
        </div>
      )}
    </section>
  );
}
