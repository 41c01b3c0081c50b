import type { Point } from '@shared/geometry/plane';
import type { Size } from './camera';

/** An upright rectangle on the screen, by its top left corner. */
export type Box = Point & Size;

export const boxAround = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + margin * 2,
  height: height + margin * 2,
});

export const boxHolds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export const intersects = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const encloses = (outer: Box, inner: Box, slack = 0): boolean =>
  boxHolds(grown(outer, slack), inner) &&
  boxHolds(grown(outer, slack), { x: inner.x + inner.width, y: inner.y + inner.height });
