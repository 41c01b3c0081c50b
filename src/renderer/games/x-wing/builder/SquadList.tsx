import { SIDES, type Side } from '@shared/play';
import type { Catalogue } from '@shared/x-wing/builder';
import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import { MAX_SQUAD_NAME, type SavedSquad, type Squad } from '@shared/x-wing/squad';
import { useState, type ReactNode } from 'react';
import { DeleteDialog } from '../../../ui/DeleteDialog';
import { amend, useReply } from '../../../client/requests';
import { firstClickOnly } from '../../../ui/input';
import { SIDE_NAMES } from '../../../ui/wording';
import { tallied } from '../wording';
import { ExportDialog } from './ExportDialog';
import { showImportDialog, importPicked } from './importing';
import { Fleet, Presets } from './Presets';
import { PointsMeter } from './parts';
import { costOf, otherUseOf, purposeInWords, usePurpose } from './purpose';

type Asking = { about: 'preset' } | { about: 'export' | 'delete'; saved: SavedSquad };

const COPY = ' (copy)';
const copyOf = (squad: Squad): Squad => ({ ...squad, name: squad.name.slice(0, MAX_SQUAD_NAME - COPY.length) + COPY });

interface CardProps {
  saved: SavedSquad;
  catalogue: Catalogue;
  onOpen: () => void;
  onAsk: (asking: Asking) => void;
}

function SquadCard({ saved, catalogue, onOpen, onAsk }: CardProps) {
  const { squad, pilots, problems } = saved;
  const { points } = usePurpose();
  const otherUse = otherUseOf(saved);
  const total = otherUse ? USUAL_POINTS : points;
  const isEmpty = squad.ships.length === 0;
  return (
    <article className={`panel sided squad-card ${squad.side}`} aria-label={squad.name}>
      <header>
        <div>
          <p className="eyebrow">{SIDE_NAMES[squad.side]}</p>
          <h2 className="clipped" title={squad.name}>
            <bdi>{squad.name}</bdi>
          </h2>
        </div>
        <PointsMeter points={costOf(saved, total)} limit={total ?? catalogue.limits[squad.side]} />
      </header>
      <Fleet squad={squad} catalogue={catalogue} />
      <p className="muted">{tallied(pilots).join(', ')}</p>
      {otherUse && <p className="legal">{otherUse}</p>}
      {problems.length > 0 && (
        <p className={otherUse ? 'muted' : 'caution'}>
          {otherUse && `For ${purposeInWords(points)}: `}
          {problems[0]} {problems.length > 1 && `And ${problems.length - 1} more to put right.`}
        </p>
      )}
      <div className="row">
        <button onClick={onOpen}>Open</button>
        <button
          className="quiet"
          disabled={isEmpty}
          onClick={firstClickOnly(() => void amend('addSquads', { squads: [copyOf(squad)] }))}
        >
          Duplicate
        </button>
        <button className="quiet" disabled={isEmpty} onClick={() => onAsk({ about: 'export', saved })}>
          Export
        </button>
        <button className="quiet" onClick={() => onAsk({ about: 'delete', saved })}>
          Delete
        </button>
      </div>
    </article>
  );
}

interface Props {
  side: Side | undefined;
  catalogue: Catalogue;
  /** The control that picks the game to build for. */
  purpose: ReactNode;
  /** `startedAs` is given for a squad that has just been made. */
  onOpen: (id: number, startedAs?: Squad) => void;
  onBack: () => void;
}

export function SquadList({ side, catalogue, purpose, onOpen, onBack }: Props) {
  const [asking, setAsking] = useState<Asking | null>(null);
  const sides = SIDES.filter((other) => !side || other === side);
  const { points } = usePurpose();
  const squads = useReply('squads', { points })?.filter(({ squad }) => sides.includes(squad.side));
  const stopAsking = () => setAsking(null);
  const start = (squad: Squad) =>
    firstClickOnly(
      () => void amend('addSquads', { squads: [squad] }).then((ids) => ids?.forEach((id) => onOpen(id, squad))),
    );
  return (
    <main className="setup squad-builder">
      <header>
        <div>
          <h1>{side ? `${SIDE_NAMES[side]} squads` : 'Squads'}</h1>
          <p className="muted">
            Your own squads, judged for {purposeInWords(points)}. Drop an XWS file or a text list on the window to
            import it.
          </p>
        </div>
        <div className="row">
          <button onClick={() => setAsking({ about: 'preset' })}>Start from a preset</button>
          {sides.map((own, place) => (
            <button
              key={own}
              className={`new-squad ${own}`}
              autoFocus={place === 0}
              onClick={start({ name: `${SIDE_NAMES[own]} squad`, side: own, ships: [] })}
            >
              New {SIDE_NAMES[own]} squad
            </button>
          ))}
        </div>
      </header>
      <div className="card-grid squad-cards scroll">
        {squads?.map((saved) => (
          <SquadCard
            key={saved.id}
            saved={saved}
            catalogue={catalogue}
            onOpen={() => onOpen(saved.id)}
            onAsk={setAsking}
          />
        ))}
        {squads?.length === 0 && (
          <div className="no-squads">
            <h2>No squads yet</h2>
            <p className="muted">
              Build one, start from a preset, or import one from your usual squad builder.{' '}
              {points === undefined
                ? `A Rebel seat has ${catalogue.limits.rebels} points and an Imperial seat ${catalogue.limits.imperials}, and Proton Torpedoes are free.`
                : `Each side has ${points} points, and every card costs what is printed on it.`}
            </p>
          </div>
        )}
      </div>
      <footer className="row">
        <button onClick={onBack}>Back</button>
        <div className="pushes">{purpose}</div>
        <button onClick={() => showImportDialog('paste')}>Paste a squad</button>
        <button onClick={() => void importPicked()}>Import a file</button>
      </footer>
      {asking?.about === 'export' && <ExportDialog id={asking.saved.id} onClose={stopAsking} />}
      {asking?.about === 'delete' && (
        <DeleteDialog
          title="Delete this squad?"
          destroy={() => amend('deleteSquad', { id: asking.saved.id })}
          onClose={stopAsking}
        >
          “<bdi>{asking.saved.squad.name}</bdi>” cannot be brought back after this. Games that it has flown in are not
          affected.
        </DeleteDialog>
      )}
      {asking?.about === 'preset' && <Presets {...{ sides, catalogue, start }} onClose={stopAsking} />}
    </main>
  );
}
