import { useState, useSyncExternalStore, type CSSProperties } from 'react';
import { lazily } from '../../../ui/game-ui';
import { keepFocus, useKeys } from '../../../ui/input';
import { TableArea, ZoomButtons } from '../../../ui/TableArea';
import { Camera } from '../../../table/camera';
import { usePointing } from '../pointing';
import { trenchScene, useBoardRoom } from '../scene/scene';
import { useUi, type TrenchUpdate } from '../state';
import { wingmenOf } from '../wingman/calling';
import { CardDock } from './CardDock';
import { PointButton, PointedAloud } from './Pointing';
import './Surface.css';

const RadioCard = lazily(async () => (await import('../wingman/RadioCard')).RadioCard);

export const toggleRuler = () =>
  useUi.setState(({ ruler }) => ({ ruler: ruler ? null : { from: null, to: null, pinned: false } }));

/** It lies on the title row of the trench's board, under the minimap. */
function CameraBar({ update, camera, hasRuler }: { update: TrenchUpdate; camera: Camera; hasRuler: boolean }) {
  const mode = useSyncExternalStore(camera.subscribe, () => camera.mode);
  return (
    <div
      className={update.view.map.trench ? 'camera-bar' : 'camera-bar alone'}
      role="group"
      aria-label="Camera"
      onMouseDown={keepFocus}
    >
      {hasRuler && <span>Click two ships or points</span>}
      <button className="quiet follow" aria-pressed={mode === 'following'} onClick={() => camera.setMode('following')}>
        {mode === 'following' ? 'Following the action' : 'Follow the action'}
      </button>
      <button className="quiet" aria-pressed={hasRuler} aria-keyshortcuts="R" onClick={toggleRuler}>
        Ruler
      </button>
      <PointButton update={update} />
      <button
        className="quiet"
        aria-pressed={mode === 'whole'}
        aria-keyshortcuts="F"
        onClick={() => camera.toggleWhole()}
      >
        Whole table
      </button>
      <ZoomButtons camera={camera} />
    </div>
  );
}

/** What only the canvas shows, for a screen reader. */
export function TableNotes({ update }: { update: TrenchUpdate }) {
  const measured = useUi((state) => state.measured?.label);
  return (
    <>
      <output className="visually-hidden" aria-label="Measurement">
        {measured}
      </output>
      <ul className="visually-hidden" aria-label="Bombs on the table">
        {Object.entries(update.aids.bombs).map(([owner, lines]) => (
          <li key={owner}>{lines.join('. ')}</li>
        ))}
      </ul>
      <PointedAloud update={update} />
    </>
  );
}

/** The PixiJS table, with the controls and the ship card that float over it. */
export function Surface({ update }: { update: TrenchUpdate }) {
  const [camera] = useState(() => new Camera(update.view.map));
  const ruler = useUi((state) => state.ruler !== null);
  const isAiming = usePointing((state) => state.isAiming);
  const isOverPiece = useUi((state) => state.hovered !== null);
  const wingmen = wingmenOf(update);
  const { board, textScale } = useBoardRoom();
  const style: CSSProperties & Record<`--${string}`, string | number> = {
    '--board-top': `${board}px`,
    '--text-scale': textScale,
  };

  const putAway = () => useUi.setState({ ruler: null, inspected: null });
  useKeys(({ key }) => {
    const act = { r: toggleRuler, escape: putAway }[key.toLowerCase()];
    act?.();
    return act !== undefined && key !== 'Escape';
  });

  return (
    <TableArea
      camera={camera}
      sceneFor={trenchScene}
      cursor={ruler || isAiming ? 'crosshair' : isOverPiece ? 'pointer' : 'grab'}
      tools={<CameraBar update={update} camera={camera} hasRuler={ruler} />}
      style={style}
    >
      {wingmen.length > 0 && <RadioCard update={update} wingmen={wingmen} />}
      <CardDock update={update} camera={camera} />
      <TableNotes update={update} />
    </TableArea>
  );
}
