// The stage's own measures. Its pictures are on the canvas and its words in the page, and both keep to these.
import type { Point } from '@shared/geometry/plane';
import type { Art } from '../../../table/art';
import type { Size } from '../../../table/camera';
import type { Placing } from '../../../table/layer';

export const SET: Size = { width: 600, height: 480 };

/** The share of the board's middle that the set may take. The rim is left to the standees. */
const SHARE: Size = { width: 0.86, height: 0.79 };
/** While the board is zoomed, the set floats over it at this size. */
const INSET_SCALE = 0.82;

/** Pixels for each of the set's units. It is rounded, so that art is painted at few sizes. */
export const scaleIn = (middle: Size | null): number =>
  middle
    ? Math.round(Math.min((middle.width * SHARE.width) / SET.width, (middle.height * SHARE.height) / SET.height) * 50) /
      50
    : INSET_SCALE;

/** Shows art on the set, in its units, from its top left corner. */
export type Put = (art: Art, placing: Placing) => void;

/** Where two who face each other have their portraits. */
export const CORNERS: readonly [Point, Point] = [
  { x: 110, y: 160 },
  { x: 490, y: 160 },
];

/** Where each of a row stands. */
export const inRow = (place: number, count: number): number =>
  SET.width / 2 + (place - (count - 1) / 2) * Math.min(130, SET.width / count);
