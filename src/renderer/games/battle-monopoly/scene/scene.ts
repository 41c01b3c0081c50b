import type { Edition } from '@shared/battle-monopoly/edition';
import { TIME_FACTOR } from '@shared/settings';
import { isMotionReduced } from '../../../client/motion';
import { turningPointIn, watchReview } from '../../../client/review';
import { useApp } from '../../../client/store';
import type { Scene } from '../../../ui/TableArea';
import type { Camera } from '../../../table/camera';
import type { SceneGestures } from '../../../table/gestures';
import { drawMoney } from '../stage/money';
import { drawStage } from '../stage/stage';
import { animation, shownUpdate, useUi } from '../state';
import { watchArrivals } from './arrivals';
import { LAYERS, remembered, type Frame } from './frame';
import { boardGestures } from './gestures';
import { BoardLayout } from './layout';
import { drawNotes } from './notes';
import { drawNight, drawSpaces } from './spaces';
import { drawTokens, tokenAt } from './tokens';

/** At normal pace, in milliseconds. */
const ARRIVAL = 650;

function arrivalTime(): number {
  const { skipping, settings } = useApp.getState();
  return skipping || isMotionReduced() ? 0 : ARRIVAL * TIME_FACTOR[settings.pace];
}

const planOf = remembered(
  (width: number, height: number, figures: Edition['figures']) =>
    new BoardLayout({ x: 0, y: 0, width, height }, 1, { figures }),
);

/** What differs from one size of screen to another. */
export interface Fitting {
  /** In pixels. In less room the board is laid out at this size and shown smaller, so that zooming in finds its lettering whole. */
  leastSide: number;
  /** The board stretches to fill its room, up to this shape, either way up. */
  widest: number;
  drawMiddle(frame: Frame): void;
  gestures(latest: () => Frame | null): SceneGestures;
}

const FULL_SIZE: Fitting = { leastSide: 0, widest: 1.35, drawMiddle: drawStage, gestures: boardGestures };

export function boardScene(camera: Camera, fitting = FULL_SIZE): Scene<(typeof LAYERS)[number]> {
  let latest: Frame | null = null;
  const arrivalsIn = watchArrivals();
  return {
    layers: LAYERS,
    subscribe(redraw) {
      const stops = [useUi.subscribe(redraw), watchReview(redraw)];
      return () => stops.forEach((stop) => stop());
    },
    gestures: fitting.gestures(() => latest),
    draw(layers, screen, clear) {
      const update = shownUpdate();
      if (!update) return false;
      const enlarged = Math.max(1, fitting.leastSide / Math.max(1, Math.min(clear.width, clear.height)));
      const world = {
        width: Math.min(clear.width, clear.height * fitting.widest) * enlarged,
        height: Math.min(clear.height, clear.width * fitting.widest) * enlarged,
      };
      Object.assign(camera, { world, viewport: clear });
      // On whole pixels, so that panning moves every space alike.
      const [corner, zoom] = [camera.toScreen({ x: 0, y: world.height }), camera.scale];
      const board = new BoardLayout({ x: Math.round(corner.x), y: Math.round(corner.y), ...world }, zoom, update.view);
      const plan = planOf(world.width, world.height, update.view.figures);
      const { event, progress } = animation();
      const ui = useUi.getState();
      const textScale = Math.max(1, Math.min(screen.width / 1600, screen.height / 900));
      const turningPoint = event ? undefined : turningPointIn(useApp.getState());
      latest = { layers, board, plan, zoom, clear, textScale, update, ui, event, progress, turningPoint };
      drawNight(latest, screen);
      const arrivals = arrivalsIn(update.view.deeds, performance.now(), arrivalTime());
      drawSpaces(latest, arrivals);
      fitting.drawMiddle(latest);
      drawTokens(latest);
      drawNotes(latest);
      drawMoney(latest);

      const middle =
        zoom * enlarged > 1.01 ? null : { ...board.middle, x: board.middle.x - clear.x, y: board.middle.y - clear.y };
      if (JSON.stringify(middle) !== JSON.stringify(ui.middle)) useUi.setState({ middle });
      // When zoomed in, the view follows a moving token.
      const mover = event?.type === 'moved' && update.view.players.find(({ id }) => id === event.player);
      if (mover) camera.reveal(camera.toWorld(tokenAt(latest, mover)));
      return arrivals.size > 0;
    },
  };
}
