import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Point } from '@shared/geometry/plane';
import type { TurningPoint } from '@shared/review';
import type { Box } from '../../../table/boxes';
import type { Layer, Placing } from '../../../table/layer';
import type { UiState, MonopolyUpdate } from '../state';
import type { BoardLayout } from './layout';

/** From the bottom up. `stage` is the board's middle, and `flying` is over everything. */
export const LAYERS = ['board', 'stage', 'notes', 'tokens', 'flying'] as const;

/** All that one drawing of the board needs. */
export interface Frame {
  layers: Record<(typeof LAYERS)[number], Layer>;
  /** The board as it lies on the screen. */
  board: BoardLayout;
  /** The board at the origin, before `zoom`. Art is sized by it, so that zooming paints nothing new until it stops. */
  plan: BoardLayout;
  zoom: number;
  /** The part of the canvas that no panel covers. */
  clear: Box;
  /** 1 up to 1600 x 900, and more in a larger window. The TV magnifies its whole page. */
  textScale: number;
  update: MonopolyUpdate;
  ui: UiState;
  event: MonopolyEvent | null;
  progress: number;
  /** The one that a reviewed replay rests at. */
  turningPoint: TurningPoint | undefined;
}

/** From the plan to the screen. */
export const onScreen = ({ board, zoom }: Frame, { x, y, scale = 1 }: Point & { scale?: number }): Placing => ({
  x: board.bounds.x + x * zoom,
  y: board.bounds.y + y * zoom,
  scale: scale * zoom,
});

/** Works it out again only when it is given something else. */
export function remembered<Given extends unknown[], Result>(work: (...given: Given) => Result) {
  let last: { given: Given; result: Result } | undefined;
  return (...given: Given): Result => {
    if (!last?.given.every((one, place) => one === given[place])) last = { given, result: work(...given) };
    return last.result;
  };
}
