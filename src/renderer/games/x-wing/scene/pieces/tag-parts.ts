// Lays small pictures and words out in rows, to be painted as one sprite.
import { widthOf, type Art } from '../../../../table/art';
import type { Painter } from '../../../../table/painter';

/** Something in a row. It is painted from its left end, centred on y = 0. */
export interface Part {
  key: string;
  width: number;
  paint(painter: Painter): void;
}

export function row(parts: Part[], gap: number): Part {
  return {
    key: parts.map(({ key }) => key).join(),
    width: Math.max(0, parts.reduce((sum, { width }) => sum + width + gap, 0) - gap),
    paint(painter) {
      let x = 0;
      for (const part of parts) {
        painter.at({ x }, () => part.paint(painter));
        x += part.width + gap;
      }
    },
  };
}

export const stacked = (parts: Part[], pitch: number): Part => ({
  key: parts.map(({ key }) => key).join('/'),
  width: Math.max(0, ...parts.map(({ width }) => width)),
  paint: (painter) =>
    parts.forEach((part, line) =>
      painter.at({ y: (line - (parts.length - 1) / 2) * pitch }, () => part.paint(painter)),
    ),
});

export const picture = (art: Art, width: number): Part => ({
  key: `${art.key}@${width}`,
  width,
  paint: (painter) => painter.at({ x: width / 2, scale: width / art.width }, () => art.paint(painter)),
});

export function words(text: string, size: number, colour: number, room?: number): Part {
  const type = { size, colour, weight: 700, align: 'left', isOutlined: true, room } as const;
  return {
    key: `${text}|${size}|${colour}|${room}`,
    width: widthOf(text, type),
    paint: (painter) => painter.text(text, 0, 0.5, type),
  };
}

/** Narrowed to fit, if it has to be. */
export const fitted = (part: Part, room: number): Part => ({
  key: `${part.key}<${room}`,
  width: room,
  paint: (painter) => painter.at({ scale: Math.min(1, room / Math.max(1, part.width)) }, () => part.paint(painter)),
});

/** Its width is even, so that pips fall on whole pixels. */
export function artOf(part: Part, height: number, scale: number): Art {
  const width = Math.ceil((part.width * scale) / 2) * 2;
  return {
    key: `tag|${scale}|${height}|${part.key}`,
    width,
    height: height * scale,
    paint: (painter) => painter.at({ x: -width / 2, scale }, () => part.paint(painter)),
  };
}
