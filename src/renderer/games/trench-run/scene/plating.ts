import type { Point } from '@shared/geometry/plane';
import type { Size } from '../../../table/camera';
import type { Layer } from '../../../table/layer';
import { scatter } from '../../../table/scatter';

const PLATE = 100;
const TONES = [0x1b222e, 0x1e2532, 0x202836, 0x1d2430];

/** The Death Star's surface. Its size is in millimetres, and `corner` is its top left on the screen. */
export function drawPlating({ pen }: Layer, corner: Point, { width, height }: Size, scale: number): void {
  const rect = (x: number, y: number, across: number, down: number) =>
    pen.rect(corner.x + x * scale, corner.y + y * scale, across * scale, down * scale);
  rect(0, 0, width, height).fill(0x161c26);
  let plate = 0;
  for (let x = 0; x < width; x += PLATE) {
    for (let y = 0; y < height; y += PLATE, plate++) {
      const [across, down] = [Math.min(PLATE, width - x), Math.min(PLATE, height - y)];
      rect(x + 1, y + 1, across - 2, down - 2).fill(TONES[Math.floor(scatter(plate, 0) * TONES.length)]);
      if (across < PLATE || down < PLATE) continue;
      rect(
        x + 8 + scatter(plate, 1) * 52,
        y + 8 + scatter(plate, 2) * 60,
        10 + scatter(plate, 3) * 24,
        6 + scatter(plate, 4) * 16,
      ).fill(0x283243);
    }
  }
}
