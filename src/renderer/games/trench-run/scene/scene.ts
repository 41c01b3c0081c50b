import { platform } from '../../../platform';
import type { Camera } from '../../../table/camera';
import type { Scene } from '../../../ui/TableArea';
import { subjectOf } from '../subject';
import { shipsBeingPlanned } from '../planning';
import { animation, findShip, shownUpdate, useUi } from '../state';
import { drawBoard } from './board';
import { BoardLayout } from './board-layout';
import { drawBombs } from './bombs';
import { drawCallouts } from './callouts';
import { drawEffects } from './effects';
import { LAYERS, type Frame } from './frame';
import { drawGround } from './ground';
import { tableGestures } from './gestures';
import { drawMeasurements } from './measurements';
import { drawPreviews } from './previews';
import { drawShips } from './ships';
import { textScaleOf } from './text-scale';

export function trenchScene(camera: Camera): Scene<(typeof LAYERS)[number]> {
  let latest: Frame | null = null;
  let followed: string | null = null;

  /** When zoomed in, the view moves to each new ship that acts or is to be decided for. */
  const follow = ({ update, subject, event }: Frame) => {
    const id = (event && 'ship' in event ? event.ship : null) ?? subject ?? null;
    const pose = id === followed ? null : findShip(update.view, id)?.pose;
    if (pose) camera.reveal(pose);
    followed = id;
  };

  const current = () => {
    const update = shownUpdate();
    return latest && update && { ...latest, update, ui: useUi.getState() };
  };

  return {
    layers: LAYERS,
    subscribe: useUi.subscribe,
    gestures: tableGestures(current),
    draw(layers, size, clear) {
      const update = shownUpdate();
      if (!update) return;
      const { event, progress } = animation();
      const { map } = update.view;
      const board = new BoardLayout(
        { width: clear.x + clear.width, height: clear.y + clear.height },
        map.trench.zones,
        map.width / map.height,
      );
      // The next game may be on another mat.
      camera.world = map;
      camera.viewport = { ...clear, height: board.top - clear.y };
      const [before, ui] = [latest, useUi.getState()];
      const isSame = before?.update === update && before.ui === ui;
      latest = {
        layers,
        size,
        clear,
        textScale: textScaleOf(size, platform.isTv),
        camera,
        board,
        update,
        ui,
        subject: isSame ? before.subject : subjectOf(update, ui),
        planned: isSame ? before.planned : shipsBeingPlanned(update, ui.planning),
        taken: [board.box],
        wanted: [],
        callouts: [],
        event,
        progress,
      };
      for (const step of [
        follow,
        drawGround,
        drawBoard,
        drawBombs,
        drawPreviews,
        drawShips,
        drawMeasurements,
        drawEffects,
        drawCallouts,
      ])
        step(latest);
    },
  };
}
