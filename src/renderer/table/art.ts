// A picture that is painted once, at the screen's density, and after that only copied.
import { Painter, setType, type Colour, type Type } from './painter';

export interface Art {
  /** Covers all that `paint` depends on. Art with the same key is the same art. */
  key: string;
  /** In the art's own units. It is painted about the origin, and cut off beyond these. */
  width: number;
  height: number;
  /** It fills its box and is never turned, which makes it quicker to copy. */
  isOpaque?: boolean;
  paint(painter: Painter): void;
}

/** Canvases that are read back are kept in memory, where a lost GPU cannot take them. */
function contextOf(width: number, height: number, alpha = true): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { alpha, willReadFrequently: true });
  if (!context) throw new Error('There is no memory left to paint the table in.');
  return context;
}

/** A new canvas costs more than most art does to paint. Art may paint other art, so there can be several. */
const [spareClear, spareOpaque]: [OffscreenCanvasRenderingContext2D[], OffscreenCanvasRenderingContext2D[]] = [[], []];

/** `density` is pixels for each unit. The sides are even, so that the origin lies between pixels and edges stay sharp. */
export function bitmapOf(art: Art, density: number, rotation = 0): ImageBitmap {
  const [along, across] = [Math.abs(Math.cos(rotation)), Math.abs(Math.sin(rotation))];
  const even = (length: number) => Math.max(2, Math.ceil((length * density) / 2 - 0.001) * 2);
  const [width, height] = [
    even(art.width * along + art.height * across),
    even(art.height * along + art.width * across),
  ];
  const spares = art.isOpaque ? spareOpaque : spareClear;
  const context = spares.pop() ?? contextOf(1, 1, !art.isOpaque);
  const [canvas, painter] = [Object.assign(context.canvas, { width, height }), new Painter(context)];
  painter.at({ x: width / 2, y: height / 2, rotation, scale: density }, () => art.paint(painter));
  const bitmap = canvas.transferToImageBitmap();
  spares.push(context);
  return bitmap;
}

/** The soft shadow of the art's own outline. */
export function shadowOf(art: Art): Art {
  const blur = Math.max(art.width, art.height) / 16;
  return {
    key: `shadow|${art.key}`,
    width: art.width + blur * 2,
    height: art.height + blur * 2,
    paint({ context }) {
      const { width, height } = context.canvas;
      const [outline, transform] = [contextOf(width, height), context.getTransform()];
      outline.setTransform(transform);
      art.paint(new Painter(outline, false));
      context.resetTransform();
      // The outline is drawn out of sight, so that only its shadow falls on the canvas.
      const shadowBlur = blur * Math.hypot(transform.a, transform.b);
      Object.assign(context, { shadowColor: '#000000b4', shadowBlur, shadowOffsetX: width });
      context.drawImage(outline.canvas, -width, 0);
    },
  };
}

let ruler: OffscreenCanvasRenderingContext2D | undefined;
const widths = new Map<string, number>();
const MOST_WIDTHS = 2000;

/** Remembered, so it may be asked in every frame. */
export function widthOf(words: string, type: Omit<Type, 'colour'>): number {
  const key = `${type.size}|${type.weight}|${type.isCaps}|${words}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size === MOST_WIDTHS) widths.clear();
    setType((ruler ??= contextOf(1, 1)), type);
    widths.set(key, (width = ruler.measureText(type.isCaps ? words.toUpperCase() : words).width));
  }
  return Math.min(width, type.room ?? width);
}

/** Breaks the words into lines no wider than `room`. A longer word keeps a line to itself. */
export function linesOf(words: string, { room, ...type }: Omit<Type, 'colour'> & { room: number }): string[] {
  const lines: string[] = [];
  for (const word of words.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, type) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export type Lettering = Omit<Type, 'colour' | 'align'> & { colour: Colour };

/** One line of text. */
export const lettering = (words: string, type: Lettering): Art => ({
  key: `words|${type.size}|${type.weight}|${type.colour}|${type.isCaps}|${type.isOutlined}|${type.room}|${words}`,
  width: widthOf(words, type) + type.size / 2,
  height: type.size * 1.6,
  paint: (painter) => painter.text(words, 0, 0, type),
});

/** One line of text on a dark lozenge, edged in its colour. */
export function pill(words: string, colour: Colour, size = 13): Art {
  const type = { size, colour, weight: 700 };
  const [width, height] = [widthOf(words, type) + size * 1.4, size * 2];
  return {
    key: `pill|${size}|${colour}|${words}`,
    width: width + 2,
    height: height + 2,
    paint(painter) {
      painter.box(-width / 2, -height / 2, width, height, size, '#0a0f18ea', colour, 1.2);
      painter.text(words, 0, 0.5, type);
    },
  };
}
