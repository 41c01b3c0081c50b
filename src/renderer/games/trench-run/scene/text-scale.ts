import type { Size } from '../../../table/camera';

const USUAL = { width: 1600, height: 900 };
/** A TV is read from across the room. */
const TV_GAIN = 1.25;

/** In twentieths, so that resizing the window does not repaint every label in every frame. */
export function textScaleOf({ width, height }: Size, isTv: boolean): number {
  const growth = Math.min(width / USUAL.width, height / USUAL.height) * (isTv ? TV_GAIN : 1);
  return Math.max(1, Math.round(growth * 20) / 20);
}
