// What rock and cloud are made of: smooth noise, and pictures that are worked out pixel by pixel.
import { mix } from '../../../../client/tween';
import { bitmapOf } from '../../../../table/art';
import type { Box } from '../../../../table/boxes';
import type { Painter } from '../../../../table/painter';

function hash(column: number, row: number): number {
  const mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

const smooth = (share: number) => share * share * (3 - 2 * share);

/** From 0 to 1, in lumps about one unit across. Each further octave adds lumps of half the size. */
export function noiseAt(x: number, y: number, octaves: number): number {
  let [total, weight] = [0, 0];
  for (let strength = 1; octaves > 0; octaves--, strength /= 2) {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = smooth(x - column);
    const upper = mix(hash(column, row), hash(column + 1, row), across);
    const lower = mix(hash(column, row + 1), hash(column + 1, row + 1), across);
    total += mix(upper, lower, smooth(y - row)) * strength;
    weight += strength;
    // Each octave is turned, so that the grid does not show.
    const turned = x * 1.6 + y * 1.2 + 7.3;
    y = y * 1.6 - x * 1.2 + 3.1;
    x = turned;
  }
  return total / weight;
}

/** Stretches the pixels smoothly over the box. Their numbers across and down must be even. */
export function paintPixels({ context }: Painter, pixels: ImageData, { x, y, width, height }: Box): void {
  const bitmap = bitmapOf(
    {
      key: 'pixels',
      width: pixels.width,
      height: pixels.height,
      paint: (painter) => painter.context.putImageData(pixels, 0, 0),
    },
    1,
  );
  context.drawImage(bitmap, x, y, width, height);
  bitmap.close();
}
