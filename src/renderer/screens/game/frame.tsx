// What the full table and a phone's screens have in common.
import type { Update } from '@shared/protocol/table';
import type { ReactNode } from 'react';
import { setStandIn, showDialog, skip } from '../../client/playback';
import { useRecord } from '../../client/record';
import { useApp } from '../../client/store';
import { Consent } from '../../ui/Consent';
import { useInputHold } from '../../ui/early-input';
import type { TableUi } from '../../ui/game-ui';
import { Finale } from '../ending/Finale';
import { Victory } from '../ending/Victory';
import { PieceList } from './access';
import { Announcer } from './Announcer';
import { EndEarly } from './dialogs/EndEarly';
import { Handovers } from './dialogs/Handovers';
import { RecapDialog } from './dialogs/RecapDialog';
import { SavePoints } from './dialogs/SavePoints';
import { Seats } from './dialogs/Seats';
import '../sound';
import './dialogs/dialogs.css';

const DIALOGS = { recap: RecapDialog, savePoints: SavePoints, seats: Seats, endEarly: EndEarly, handovers: Handovers };

/** A way back for each seat of this screen's that has been left to the computer. */
export function StandIns({ update: { view, holders, seats, result, replay } }: { update: Update }) {
  const isLent = (id: string) => holders[id]?.type === 'person' && holders[id].standIn;
  const lent = view.seats.filter(({ id }) => seats.includes(id) && isLent(id));
  if (lent.length === 0 || result || replay) return null;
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

interface RootProps {
  update: Update;
  className?: string;
  children: ReactNode;
}

/** It alone is drawn again when input is held or let go, since its children stay the same. */
export function Root({ update, className = '', children }: RootProps) {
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

export const useShowsVerdict = (): boolean =>
  useApp(({ update, isEndingClosed }) => Boolean(update?.result) && !isEndingClosed && !update?.replay);

/** The ending, the dialogs and the finale. */
export function Overlays({ update, parts }: { update: Update; parts: TableUi }) {
  const showsVerdict = useShowsVerdict();
  const Dialog = useApp(({ dialog }) => dialog && DIALOGS[dialog]);
  const { save, result } = update;
  return (
    <>
      {showsVerdict && result && (
        <Victory update={update} result={result} headline={parts.verdict(update, result)}>
          {parts.Standings && <parts.Standings update={update} />}
        </Victory>
      )}
      {Dialog && save && <Dialog update={update} save={save} log={parts.log} onClose={() => showDialog(null)} />}
      <PieceList groups={() => parts.pieces(update)} />
      <Consent />
      <Announcer />
      <Finale onSkip={skip} />
    </>
  );
}
