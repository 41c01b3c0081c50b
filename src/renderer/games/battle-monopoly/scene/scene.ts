import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { distance, type Point } from '@shared/geometry/plane';
import { useAnimation } from '../../../shell/store';
import type { Scene } from '../../../table/TableArea';
import type { Camera } from '../../../table/camera';
import type { Gestures } from '../../../table/gestures';
import { optionsAt } from '../attention';
import { shownUpdate, take, useHands } from '../state';
import { LAYERS, type Frame } from './frame';
import { BoardLayout } from './layout';
import { drawNotes } from './notes';
import { drawSpaces } from './spaces';
import { drawTokens, tokenAt } from './tokens';

/** The board stretches to fill the window, up to this shape. */
const WIDEST = 1.35;

function boardGestures(camera: Camera, latest: () => Frame | null, redraw: () => void): Gestures {
  const spaceUnder = (at: Point | null) => (at && latest()?.board.spaceAt(at)) ?? null;
  const pickAt = (space: number | null) =>
    space === null ? undefined : optionsAt(shownUpdate()?.decisions[0], space)[0];
  return {
    hover(at) {
      const hoveredSpace = spaceUnder(at);
      if (hoveredSpace !== useHands.getState().hoveredSpace) useHands.setState({ hoveredSpace });
    },
    click(at) {
      const [frame, space] = [latest(), spaceUnder(at)];
      const option = pickAt(space);
      if (option) return useHands.setState({ option });
      const player = frame?.update.view.players.findLast(
        (one) => !one.isBankrupt && distance(tokenAt(frame, one), at) < frame.board.size(12),
      );
      const onThem =
        player &&
        frame?.update.decisions[0]?.options.find(
          ({ target, verb }) => target === player.id && verb !== 'attackProperty',
        );
      if (onThem) useHands.setState({ option: onThem });
      else if (player) useHands.setState({ sheet: player.id });
      else useHands.setState(({ pinnedSpace }) => ({ pinnedSpace: pinnedSpace === space ? null : space }));
    },
    doubleClick(at) {
      const [decision, option] = [shownUpdate()?.decisions[0], pickAt(spaceUnder(at))];
      if (decision && option && !option.warning) take(decision, option.id);
    },
    drag: () => (_, step) => {
      camera.panBy(step);
      redraw();
    },
    zoom(factor, at) {
      camera.zoomBy(factor, at);
      redraw();
    },
  };
}

export function boardScene(camera: Camera): Scene<(typeof LAYERS)[number]> {
  let latest: Frame | null = null;
  return {
    layers: LAYERS,
    subscribe: useHands.subscribe,
    gestures: (redraw) => boardGestures(camera, () => latest, redraw),
    draw(layers, size) {
      const update = shownUpdate();
      if (!update) return;
      const world = { width: Math.min(size.width, size.height * WIDEST), height: Math.min(size.height, size.width) };
      Object.assign(camera, { world, viewport: size });
      // On whole pixels, so that panning moves every space alike.
      const corner = camera.toScreen({ x: 0, y: world.height });
      const board = new BoardLayout({
        x: Math.round(corner.x),
        y: Math.round(corner.y),
        width: world.width * camera.scale,
        height: world.height * camera.scale,
      });
      const { event, progress } = useAnimation.getState();
      const hands = useHands.getState();
      latest = { layers, board, update, hands, event: event as MonopolyEvent | null, progress, taken: [] };
      drawSpaces(latest);
      drawNotes(latest);
      drawTokens(latest);

      const middle = camera.scale > 1.01 ? null : board.middle;
      if (JSON.stringify(middle) !== JSON.stringify(hands.middle)) useHands.setState({ middle });
      // When zoomed in, the view follows a moving token.
      const mover =
        latest.event?.type === 'moved' && update.view.players.find(({ id }) => id === latest?.event?.player);
      if (mover) camera.reveal(camera.toWorld(tokenAt(latest, mover)));
    },
  };
}
