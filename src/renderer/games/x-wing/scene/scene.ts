import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { turningPointIn, watchReview } from '../../../client/review';
import { useApp } from '../../../client/store';
import { platform } from '../../../platform';
import type { Camera } from '../../../table/camera';
import type { Scene } from '../../../ui/TableArea';
import { subjectOf } from '../subject';
import { shipsBeingPlanned } from '../planning';
import { usePointing } from '../pointing';
import { animation, shownUpdate, useUi } from '../state';
import { drawAsteroids, keepOffAsteroids } from './asteroids';
import { drawBoard, isBoardOpen } from './board';
import { BoardLayout } from './board-layout';
import { drawBombs } from './bombs';
import { drawCallouts } from './callouts';
import { follower } from './camera/following';
import { drawEffects } from './effects';
import { LAYERS, type Frame } from './frame';
import { drawGround } from './ground';
import { drawMarkings } from './ground/markings';
import { tableGestures } from './gestures';
import { drawMarkers } from './markers';
import { drawMeasurements } from './measurements';
import { drawMinimap, minimapOf } from './minimap';
import { watchReach } from './pieces/reach';
import { drawPreviews } from './previews';
import { drawPulses } from './pulses';
import { drawShips } from './ships';
import { textScaleOf } from './text-scale';
import { drawTurningPoint } from './turning-point';

/** How much of the foot of the table the board takes, for the page's own controls. */
export const useBoardRoom = create(() => ({ board: 0, textScale: 1 }));

function publish({ board, textScale }: Frame): void {
  const room = { board: board.foot, textScale };
  if (!shallow(room, useBoardRoom.getState())) useBoardRoom.setState(room);
}

const STEPS = [
  drawGround,
  drawMarkings,
  drawAsteroids,
  drawBombs,
  drawPreviews,
  drawTurningPoint,
  drawShips,
  keepOffAsteroids,
  drawMeasurements,
  drawEffects,
  drawCallouts,
  drawBoard,
  drawMinimap,
  drawPulses,
  publish,
];

export function trenchScene(camera: Camera, isCompact = false): Scene<(typeof LAYERS)[number]> {
  let latest: Frame | null = null;
  const follow = follower(camera);

  const current = () => {
    const update = shownUpdate();
    return latest && update && { ...latest, update, ui: useUi.getState() };
  };

  return {
    layers: LAYERS,
    subscribe(redraw) {
      const stops = [useUi.subscribe(redraw), usePointing.subscribe(redraw), watchReach(redraw), watchReview(redraw)];
      return () => stops.forEach((stop) => stop());
    },
    gestures: tableGestures(current),
    draw(layers, size, clear) {
      const update = shownUpdate();
      if (!update) return false;
      const { event, progress } = animation();
      const { map } = update.view;
      const textScale = textScaleOf(size);
      const options = { textScale, isOpen: isBoardOpen(update, event), hasTitle: !platform.isTv, isCompact };
      const board = new BoardLayout(clear, map, options);
      // The next game may be on another mat.
      camera.world = map;
      camera.viewport = { ...clear, height: board.top - clear.y };
      const [before, ui] = [latest, useUi.getState()];
      const isSame = before?.update === update && before.ui === ui;
      const frame: Frame = (latest = {
        layers,
        size,
        clear,
        textScale,
        camera,
        board,
        update,
        ui,
        subject: isSame ? before.subject : subjectOf(update, ui),
        planned: isSame ? before.planned : shipsBeingPlanned(update, ui.planning),
        taken: [board.box],
        wanted: [],
        callouts: [],
        ghosted: [],
        markers: [],
        isMoving: false,
        event,
        progress,
        turningPoint: event ? undefined : turningPointIn(useApp.getState()),
      });
      const mattering = follow(frame, before);
      if (minimapOf(frame)) frame.taken.push(board.minimap);
      drawMarkers(frame, mattering);
      for (const step of STEPS) step(frame);
      // The camera hears what is wanted a frame late.
      return frame.isMoving || (frame.wanted.length > 0 && !(isSame && before.event === event));
    },
  };
}
