import type { Size } from '../../../table/camera';

const USUAL = { width: 1600, height: 900 };

/** The window against the usual one. In tenths, so that resizing it does not repaint all art in every frame. */
export const windowScaleOf = ({ width, height }: Size): number =>
  Math.ceil(Math.min(width / USUAL.width, height / USUAL.height) * 10 - 0.01) / 10;

/** The TV needs no more than this, since its whole page is magnified. */
export const textScaleOf = (size: Size): number => Math.max(1, windowScaleOf(size));
