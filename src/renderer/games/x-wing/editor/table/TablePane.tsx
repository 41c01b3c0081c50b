import { RANGE_BAND } from '@shared/x-wing/table';
import { useEffect, useEffectEvent } from 'react';
import { Painting } from '../../../../ui/Painting';
import { Check } from '../../../../ui/controls';
import { useKeys } from '../../../../ui/input';
import { spaceArt } from '../../scene/ground/sky';
import { findShip } from '../draft';
import { placeOf, poseOfShip } from '../edits/pieces';
import { useWork } from '../work';
import { KEYS_HINT } from './Grip';
import { Layout } from './Layout';
import { Palette } from './Palette';
import { Obstacles } from './Pieces';
import { Ships, Tray } from './Ships';
import { STEP, SurfaceContext, useNewSurface } from './surface';
import { toPane } from './view';
import './table.css';
import './layout.css';
import './pieces.css';

const SKY = spaceArt({ width: 1200, height: 760 });
const ZOOM = 1.4;
/** From this many pixels to the millimetre, there is room for every ship's name. */
const NAMED_FROM = 0.9;

export function TablePane() {
  const { draft, selected, beforeDrag, select } = useWork();
  const surface = useNewSurface();
  const { pane, view, zoom, fit, isWhole } = surface;

  const ship = selected?.kind === 'ship' && findShip(draft, selected.id);
  const place = ship ? poseOfShip(draft.map, ship) : selected && placeOf(draft, selected);
  const reveal = useEffectEvent(() => place && surface.reveal(place));
  useEffect(() => void reveal(), [selected]);

  const zoomIn = () => zoom(ZOOM, place ? toPane(view, place) : undefined);
  useKeys(({ key }) => {
    if (key === '+' || key === '=') zoomIn();
    else if (key === '-') zoom(1 / ZOOM);
    else if (key === '0') fit();
    else return false;
    return true;
  });

  const looks = [isWhole ? '' : 'zoomed', beforeDrag ? 'dragging' : '', view.scale >= NAMED_FROM ? 'named' : ''];
  return (
    <SurfaceContext value={surface}>
      <section className="editor-table" aria-label="The table">
        <Palette />
        <div
          ref={pane}
          className={`editor-pane ${looks.join(' ')}`}
          style={{ '--mm': `${view.scale}px` }}
          onWheel={(event) => zoom(ZOOM ** (-event.deltaY / 200), surface.inPane(event))}
        >
          {!draft.map.trench && <Painting art={SKY} className="sky" />}
          <div className="backing" onPointerDown={surface.pan} onClick={() => select(null)} />
          <Layout />
          <Obstacles />
          <Ships />
        </div>
        <footer>
          <Tray />
          <span className="range-bar" style={{ width: RANGE_BAND * view.scale }} title={`${RANGE_BAND} mm`}>
            <small>Range 1</small>
          </span>
          <Check
            title={`To ${STEP.length} mm and ${STEP.angle}°. Hold Alt to drag freely.`}
            checked={surface.isSnapping}
            onChange={surface.setSnapping}
          >
            Snap
          </Check>
          <span className="tabs" role="group" aria-label="Zoom">
            <button className="quiet" aria-label="Zoom out" onClick={() => zoom(1 / ZOOM)}>
              −
            </button>
            <button className="quiet" title="Show the whole table" onClick={fit}>
              Fit
            </button>
            <button className="quiet" aria-label="Zoom in" onClick={zoomIn}>
              +
            </button>
          </span>
        </footer>
        <p id={KEYS_HINT} hidden>
          The arrows move it, Q and E turn it, and Enter goes to its figures.
        </p>
      </section>
    </SurfaceContext>
  );
}
