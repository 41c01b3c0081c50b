import { showFault, useApp } from '../../../shell/store';
import type { Camera } from '../../../table/camera';
import { listenForGestures } from '../../../table/gestures';
import { Stage } from '../../../table/stage';
import { subjectOf } from '../attention';
import { findShip, shownUpdate, useAnimation, useTable } from '../state';
import { drawBoard } from './board';
import { BoardLayout } from './board-layout';
import { drawCallouts } from './callouts';
import { drawEffects } from './effects';
import { LAYERS, type Frame } from './frame';
import { drawGround } from './ground';
import { tableGestures } from './input';
import { drawMeasurements } from './measurements';
import { drawPreviews } from './previews';
import { drawShips } from './ships';

/** Draws the table in `host` and keeps it up to date until `signal` aborts. Gives the function that redraws it. */
export async function mountScene(host: HTMLElement, camera: Camera, signal: AbortSignal): Promise<() => void> {
  let latest: Frame | null = null;
  let followed: string | null = null;

  /** When zoomed in, the view moves to each new ship that acts or is to be decided for. */
  const follow = ({ update, hands, event }: Frame) => {
    const id = (event && 'ship' in event ? event.ship : null) ?? subjectOf(update, hands);
    const pose = id === followed ? null : findShip(update.view, id)?.pose;
    if (pose) camera.reveal(pose);
    followed = id;
  };

  const stage = await Stage.create(host, LAYERS, {
    onError: showFault,
    draw(layers, size) {
      const update = shownUpdate();
      if (!update) return;
      const { map } = update.view;
      const board = new BoardLayout(size, map.trench.zones, map.width / map.height);
      camera.viewport = { width: size.width, height: board.top };
      latest = {
        layers,
        size,
        camera,
        board,
        update,
        hands: useTable.getState(),
        taken: [],
        callouts: [],
        ...useAnimation.getState(),
      };
      for (const step of [
        follow,
        drawGround,
        drawBoard,
        drawPreviews,
        drawShips,
        drawMeasurements,
        drawEffects,
        drawCallouts,
      ])
        step(latest);
    },
  });
  if (signal.aborted) {
    stage.destroy();
    return () => undefined;
  }

  const redraw = () => stage.invalidate();
  const stops = [
    useApp.subscribe((now, before) => now.update !== before.update && redraw()),
    useTable.subscribe(redraw),
    useAnimation.subscribe(redraw),
    () => stage.destroy(),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  const current = () => {
    const update = shownUpdate();
    return latest && update && { ...latest, update, hands: useTable.getState() };
  };
  listenForGestures(host, tableGestures(current, redraw), signal);
  return redraw;
}
