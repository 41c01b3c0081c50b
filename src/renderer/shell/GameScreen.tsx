import type { Update } from '@shared/ipc';
import type { Result, Seat } from '@shared/play';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Curtain } from './Curtain';
import { Log, type Illustrate } from './Log';
import { StandIns } from './StandIns';
import { Victory } from './Victory';
import { useApp } from './store';

interface Props {
  update: Update<{ phase: string; seats: Seat[] }>;
  bar: ReactNode;
  decision: ReactNode;
  illustrate: Illustrate;
  ending: (result: Result) => Pick<ComponentProps<typeof Victory>, 'headline' | 'figures' | 'children'>;
  /** The table. */
  children: ReactNode;
}

/** Every game's screen: the table on the left, and the decision above the log on the right. */
export function GameScreen({ update, bar, decision, illustrate, ending, children }: Props) {
  const busy = useApp((state) => state.busy);
  const [isVerdictClosed, setVerdictClosed] = useState(false);
  const { game, view, holders, curtain, result } = update;
  const showsVerdict = result !== null && !isVerdictClosed;
  return (
    <div className={`game ${game}`} aria-busy={busy} data-step={update.step} data-phase={view.phase}>
      {bar}
      <main inert={curtain !== null || showsVerdict}>
        {children}
        <aside>
          {decision}
          {!result && <StandIns seats={view.seats} holders={holders} />}
          <Log illustrate={illustrate} />
        </aside>
      </main>
      {curtain && <Curtain side={curtain} seats={view.seats} holders={holders} />}
      {showsVerdict && (
        <Victory
          game={game}
          result={result}
          holders={holders}
          {...ending(result)}
          onClose={() => setVerdictClosed(true)}
        />
      )}
    </div>
  );
}
