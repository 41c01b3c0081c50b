import { clamp, type Point } from '@shared/geometry/plane';
import type { Layer } from '../../../table/layer';
import { COLOURS } from '../art';
import type { Frame } from './frame';

const PADDING = 8;
const LINE_HEIGHT = 15;

/** Words in a dark pill, kept on the canvas. `lean` puts it left of (-1), on (0) or right of (1) the point. */
export function callout(
  { size }: Frame,
  layer: Layer,
  key: string,
  lines: string[],
  at: Point,
  colour: number,
  lean: Point = { x: 0, y: 0 },
): void {
  const texts = lines.map((line, index) =>
    layer.write(`${key}:${index}`, line, at, { colour: index === 0 ? colour : COLOURS.text, bold: index === 0 }),
  );
  const width = Math.max(...texts.map((text) => text.width)) + PADDING * 2;
  const height = lines.length * LINE_HEIGHT + 6;
  const x = clamp(at.x + (lean.x * width) / 2, width / 2 + 2, size.width - width / 2 - 2);
  const y = clamp(at.y + (lean.y * height) / 2, height / 2 + 2, size.height - height / 2 - 2);
  layer.pen
    .roundRect(x - width / 2, y - height / 2, width, height, 9)
    .fill({ color: COLOURS.ink, alpha: 0.92 })
    .stroke({ color: colour, width: 1 });
  texts.forEach((text, index) =>
    text.position.set(Math.round(x), Math.round(y + (index - (lines.length - 1) / 2) * LINE_HEIGHT)),
  );
}
