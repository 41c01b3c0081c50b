import { spaceAt } from '@shared/battle-monopoly/board';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Point } from '@shared/geometry/plane';
import type { Box } from '../../../table/boxes';
import type { Layer } from '../../../table/layer';
import type { Shape } from '../../../table/shapes';
import { stampOf } from '../../../table/stamps';
import type { UiState, MonopolyUpdate } from '../state';
import type { BoardLayout } from './layout';

/** From the bottom up. `stage` is the board's middle, and `flying` is over everything. */
export const LAYERS = ['board', 'stage', 'tokens', 'notes', 'flying'] as const;

/** All that one drawing of the board needs. */
export interface Frame {
  layers: Record<(typeof LAYERS)[number], Layer>;
  board: BoardLayout;
  /** The part of the canvas that no panel covers. */
  clear: Box;
  /** 1 up to 1600 x 900, and more in a larger window. The TV magnifies its whole page. */
  textScale: number;
  update: MonopolyUpdate;
  ui: UiState;
  event: MonopolyEvent | null;
  progress: number;
  /** The labels already placed beside the spaces. */
  taken: Box[];
}

export function partsOf({ board }: Frame, space: number) {
  const { kind, price } = spaceAt(space);
  return board.partsOf(space, { band: kind === 'lot', foot: price > 0 });
}

export const boxed = (layer: Layer, { x, y, width, height }: Box) => layer.pen.rect(x, y, width, height);

/** `name` identifies the drawing, and `key` this use of it. */
export function stampArt(
  layer: Layer,
  key: string,
  [name, shapes]: [string, Shape[]],
  at: Point,
  size: number,
  more: { alpha?: number; rotation?: number } = {},
): void {
  layer.stamp(key, stampOf(`monopoly:${name}`, shapes), { ...at, size, ...more });
}
