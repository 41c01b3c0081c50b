import { useEffect, useRef, type ReactNode } from 'react';
import { keepFocus, useKeys } from './input';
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

/** Draws the scene in `host` and keeps it up to date until `signal` aborts. Returns the function that redraws it. */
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
    scene.subscribe(redraw),
    () => stage.destroy(),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  listenForGestures(host, scene.gestures, { camera, redraw, signal });
  return redraw;
}

interface Props<Name extends string> {
  camera: Camera;
  sceneFor: (camera: Camera) => Scene<Name>;
  cursor: 'grab' | 'pointer' | 'crosshair';
  tools?: ReactNode;
  /** What floats over the table. */
  children?: ReactNode;
}

/** The PixiJS table, with the controls of its camera. */
export function TableArea<Name extends string>({ camera, sceneFor, cursor, tools, children }: Props<Name>) {
  const host = useRef<HTMLDivElement>(null);
  const redraw = useRef<() => void>(undefined);
  useEffect(() => {
    const mounted = new AbortController();
    if (host.current)
      mount(host.current, camera, sceneFor(camera), mounted.signal).then((draw) => (redraw.current = draw), showFault);
    return () => mounted.abort();
  }, [camera, sceneFor]);

  const moveCamera = (move: () => void) => () => {
    move();
    redraw.current?.();
  };
  const zoomIn = moveCamera(() => camera.zoomBy(ZOOM_STEP));
  const zoomOut = moveCamera(() => camera.zoomBy(1 / ZOOM_STEP));
  const fit = moveCamera(() => camera.fit());
  useKeys(({ key }) => {
    const act = { '+': zoomIn, '=': zoomIn, '-': zoomOut, f: fit }[key.toLowerCase()];
    act?.();
    return act !== undefined;
  });

  return (
    <section className="table-area" aria-label="The table">
      <div ref={host} className="canvas-host" style={{ cursor }} />
      <div className="row table-tools" onMouseDown={keepFocus}>
        {tools}
        <button className="quiet" aria-label="Zoom out" onClick={zoomOut}>
          −
        </button>
        <button className="quiet" aria-label="Zoom in" onClick={zoomIn}>
          +
        </button>
        <button className="quiet" onClick={fit}>
          Fit
        </button>
      </div>
      {children}
    </section>
  );
}
