import type { Scene } from '../../../ui/TableArea';
import type { Camera } from '../../../table/camera';
import { animation, shownUpdate, useUi } from '../state';
import { LAYERS, type Frame } from './frame';
import { boardGestures } from './gestures';
import { BoardLayout } from './layout';
import { drawNotes } from './notes';
import { drawSpaces } from './spaces';
import { drawTokens, tokenAt } from './tokens';

/** The board stretches to fill the window, up to this shape. */
const WIDEST = 1.35;

export function boardScene(camera: Camera): Scene<(typeof LAYERS)[number]> {
  let latest: Frame | null = null;
  return {
    layers: LAYERS,
    subscribe: useUi.subscribe,
    gestures: boardGestures(() => latest),
    draw(layers, screen, size) {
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
      const { event, progress } = animation();
      const ui = useUi.getState();
      const textScale = Math.max(1, Math.min(screen.width / 1600, screen.height / 900));
      latest = { layers, board, clear: size, textScale, update, ui, event, progress, taken: [] };
      drawSpaces(latest);
      drawNotes(latest);
      drawTokens(latest);

      const middle =
        camera.scale > 1.01 ? null : { ...board.middle, x: board.middle.x - size.x, y: board.middle.y - size.y };
      if (JSON.stringify(middle) !== JSON.stringify(ui.middle)) useUi.setState({ middle });
      // When zoomed in, the view follows a moving token.
      const mover =
        latest.event?.type === 'moved' && update.view.players.find(({ id }) => id === latest?.event?.player);
      if (mover) camera.reveal(camera.toWorld(tokenAt(latest, mover)));
    },
  };
}
