import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { keepFocus, useKeys } from './input';
import { afterAnswer } from '../client/answer-first';
import { showFault, useAnimation, useApp } from '../client/store';
import type { Camera } from '../table/camera';
import { listenForGestures, type SceneGestures } from '../table/gestures';
import { sharedRenderers } from '../table/renderer';
import { Stage, type StageHooks } from '../table/stage';
import './TableArea.css';

const ZOOM_STEP = 1.4;

/** A game's table: what is drawn, and what the pointer does to it. */
export interface Scene<Name extends string> extends Pick<StageHooks<Name>, 'draw'> {
  layers: readonly Name[];
  gestures: SceneGestures;
  /** Reports changes to the game's own state of pointing and picking. Returns the function that stops it. */
  subscribe(redraw: () => void): () => void;
}

/** Draws the scene in `host` and keeps it up to date until `signal` aborts. */
async function mount<Name extends string>(host: HTMLElement, camera: Camera, scene: Scene<Name>, signal: AbortSignal) {
  const stage = new Stage(await sharedRenderers(), host, host.parentElement ?? host, scene.layers, {
    draw: scene.draw,
    onError: showFault,
  });
  if (signal.aborted) return void stage.destroy();
  const redraw = () => stage.invalidate();
  const stops = [
    useApp.subscribe((now, before) => now.update !== before.update && redraw()),
    useAnimation.subscribe(redraw),
    scene.subscribe(() => afterAnswer(redraw)),
    camera.subscribe(() => afterAnswer(redraw)),
    () => stage.destroy(),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  listenForGestures(host, scene.gestures, { camera, signal });
}

interface Props<Name extends string> {
  camera: Camera;
  sceneFor: (camera: Camera) => Scene<Name>;
  cursor: 'grab' | 'pointer' | 'crosshair';
  /** Stands in for the usual buttons of the camera. */
  tools?: ReactNode;
  /** Variables for what floats over the table. */
  style?: CSSProperties;
  /** What floats over the table. */
  children?: ReactNode;
}

export function ZoomButtons({ camera }: { camera: Camera }) {
  return (
    <>
      <button className="quiet zoom" aria-label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)}>
        −
      </button>
      <button className="quiet zoom" aria-label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)}>
        +
      </button>
    </>
  );
}

/** The PixiJS table, with the controls of its camera. */
export function TableArea<Name extends string>({ camera, sceneFor, cursor, tools, style, children }: Props<Name>) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const mounted = new AbortController();
    if (host.current) mount(host.current, camera, sceneFor(camera), mounted.signal).catch(showFault);
    return () => mounted.abort();
  }, [camera, sceneFor]);

  useKeys(({ key }) => {
    const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[key];
    const isWhole = key.toLowerCase() === 'f';
    if (factor) camera.zoomBy(factor);
    if (isWhole) camera.toggleWhole();
    return factor !== undefined || isWhole;
  });

  return (
    <section className="table-area" aria-label="The table" style={style}>
      <div ref={host} className="canvas-host" style={{ cursor }} />
      {tools ?? (
        <div className="row table-tools" onMouseDown={keepFocus}>
          <ZoomButtons camera={camera} />
          <button className="quiet" onClick={() => camera.fit()}>
            Fit
          </button>
        </div>
      )}
      {children}
    </section>
  );
}
