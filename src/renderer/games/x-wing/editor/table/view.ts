// Where the table lies in its pane. The world's y is up, and the pane's is down.
import { clamp, type Point, type Rect } from '@shared/geometry/plane';
import type { Edge } from '@shared/x-wing/mission';
import type { Size } from '../../../../table/camera';

/** The pixel at which the world's origin is drawn, and the pixels for each millimetre. */
export interface View extends Point {
  scale: number;
}

/** Left round the whole table, for its handles and their labels. In pixels. */
const MARGIN = 38;
/** A dragged edge comes no nearer than this to the side of the pane. */
const RIM = 16;
const CLOSEST = 3;

export const toPane = (view: View, { x, y }: Point): Point => ({
  x: view.x + x * view.scale,
  y: view.y - y * view.scale,
});

export const toWorld = (view: View, { x, y }: Point): Point => ({
  x: (x - view.x) / view.scale,
  y: (view.y - y) / view.scale,
});

export function boxOf(view: View, { minX, maxX, minY, maxY }: Rect) {
  const { x, y } = toPane(view, { x: minX, y: maxY });
  return { left: x, top: y, width: Math.max(0, maxX - minX) * view.scale, height: (maxY - minY) * view.scale };
}

export const squareAt = ({ x, y }: Point, size: number): Rect => ({
  minX: x - size / 2,
  maxX: x + size / 2,
  minY: y - size / 2,
  maxY: y + size / 2,
});

export const wholeOf = ({ width, height }: Size): Rect => ({ minX: 0, maxX: width, minY: 0, maxY: height });

export const centredOn = (pane: Size, { x, y }: Point, scale: number): View => ({
  scale,
  x: pane.width / 2 - x * scale,
  y: pane.height / 2 + y * scale,
});

export function fitted(pane: Size, table: Size): View {
  const along = (extent: keyof Size) => Math.max(MARGIN, pane[extent] - MARGIN * 2) / table[extent];
  return centredOn(pane, { x: table.width / 2, y: table.height / 2 }, Math.min(along('width'), along('height')));
}

/** What is under `pivot` stays under it. Null once the whole table fits. */
export function zoomed(view: View, factor: number, pivot: Point, whole: View): View | null {
  const scale = Math.min(view.scale * factor, CLOSEST);
  if (scale <= whole.scale * 1.001) return null;
  const { x, y } = toWorld(view, pivot);
  return { scale, x: pivot.x - x * scale, y: pivot.y + y * scale };
}

/** Some of the table stays in the middle of the pane. */
export const panned = ({ x, y, scale }: View, by: Point, pane: Size, table: Size): View => ({
  scale,
  x: clamp(x + by.x, pane.width / 2 - table.width * scale, pane.width / 2),
  y: clamp(y + by.y, pane.height / 2, pane.height / 2 + table.height * scale),
});

/** While an edge is dragged the opposite one holds still, and the table shrinks only if it would leave the pane. */
export function whileResized(view: View, pane: Size, edge: Edge, before: Size, after: Size): View {
  const { x: right, y: top } = toPane(view, { x: before.width, y: before.height });
  const fitting = {
    left: (right - RIM) / after.width,
    right: (pane.width - RIM - view.x) / after.width,
    top: (view.y - RIM) / after.height,
    bottom: (pane.height - RIM - top) / after.height,
  };
  const scale = Math.min(view.scale, fitting[edge]);
  return {
    scale,
    x: edge === 'left' ? right - after.width * scale : view.x,
    y: edge === 'bottom' ? top + after.height * scale : view.y,
  };
}
