import type { Update } from '@shared/protocol/table';
import { memo, type ReactNode } from 'react';
import { setStandIn, showDialog, skip } from '../../client/playback';
import { useRecord } from '../../client/record';
import { useApp } from '../../client/store';
import { useInputHold } from '../../ui/early-input';
import { lazily, type TableUi } from '../../ui/game-ui';
import { Finale } from '../ending/Finale';
import { Victory } from '../ending/Victory';
import { PieceList, SkipLinks } from './access';
import { Announcer } from './Announcer';
import { Curtain } from './Curtain';
import { EndEarly } from './dialogs/EndEarly';
import { RecapDialog } from './dialogs/RecapDialog';
import { SavePoints } from './dialogs/SavePoints';
import { Seats } from './dialogs/Seats';
import { Log } from './log/Log';
import { ReplayBar } from './ReplayBar';
import { TopBar } from './TopBar';
import '../sound';
import './dialogs/dialogs.css';

const CoachCard = lazily(async () => (await import('./lesson/CoachCard')).CoachCard);
const DIALOGS = { recap: RecapDialog, savePoints: SavePoints, seats: Seats, endEarly: EndEarly };

/** A way back for each seat that a person has left to the computer. */
function StandIns({ update: { view, holders } }: { update: Update }) {
  const lent = view.seats.filter(({ id }) => holders[id]?.type === 'person' && holders[id].standIn);
  if (lent.length === 0) return null;
  return (
    <div className="stand-ins">
      {lent.map((seat) => (
        <button key={seat.id} className="quiet" onClick={() => setStandIn(seat.id, false)}>
          Take back {seat.label}
        </button>
      ))}
    </div>
  );
}

interface RecordedProps {
  Panel: (props: { update: Update; parts: TableUi }) => ReactNode;
  parts: TableUi;
}

const Recorded = memo(function Recorded({ Panel, parts }: RecordedProps) {
  const update = useRecord((record) => record.update);
  return update && <Panel update={update} parts={parts} />;
});

/** It alone is drawn again when input is held or let go, since its children stay the same. */
export function Root({
  update,
  className = '',
  children,
}: {
  update: Update;
  className?: string;
  children: ReactNode;
}) {
  const { game, lesson, step } = update;
  const isRecorded = useRecord((record) => record.update === update);
  const busy = useApp((state) => state.busy);
  const hold = useInputHold((state) => state.hold);
  return (
    <div
      className={`game ${game} ${className} ${lesson ? 'in-lesson' : ''}`}
      aria-busy={busy || hold !== null || !isRecorded}
      data-hold={hold}
      data-step={step}
    >
      {children}
    </div>
  );
}

/** Every game's screen, filled with that game's `parts`: the table on the left, and the decision above the log. */
export function GameScreen({ parts }: { parts: TableUi }) {
  const update = useApp((state) => state.update);
  const isEndingClosed = useApp((state) => state.isEndingClosed);
  const Dialog = useApp(({ dialog }) => dialog && DIALOGS[dialog]);
  if (!update) return null;
  const { game, save, curtain, result, replay, lesson } = update;
  const showsVerdict = result !== null && !isEndingClosed && !replay;
  return (
    <Root update={update}>
      {!curtain && !showsVerdict && <SkipLinks />}
      <Recorded Panel={TopBar} parts={parts} />
      <main inert={curtain !== null || showsVerdict}>
        <parts.Table update={update} />
        {lesson && <CoachCard game={game} page={lesson} />}
        <aside>
          <parts.Decision update={update} />
          {!result && !replay && <StandIns update={update} />}
          {parts.AboveLog && <Recorded Panel={parts.AboveLog} parts={parts} />}
          <Log ui={parts.log} />
        </aside>
      </main>
      {curtain && <Curtain side={curtain} update={update} />}
      {showsVerdict && (
        <Victory update={update} result={result} headline={parts.verdict(update, result)}>
          {parts.Standings && <parts.Standings update={update} />}
        </Victory>
      )}
      {replay && <ReplayBar update={update} replay={replay} />}
      {Dialog && save && <Dialog update={update} save={save} log={parts.log} onClose={() => showDialog(null)} />}
      <PieceList groups={() => parts.pieces(update)} />
      <Announcer />
      <Finale onSkip={skip} />
    </Root>
  );
}
