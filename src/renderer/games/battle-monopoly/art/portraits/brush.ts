// What the eight likenesses share. A head is drawn with its eyes at y = -8 and its chin at y = 17, in a ring of radius 50.
import type { Painter } from '../../../../table/painter';
import { blend, css } from '../../../../table/palette';

export interface Likeness {
  head(painter: Painter): void;
  /** From the neck down to the ring. */
  shoulders(painter: Painter): void;
  /** Standing, with the neck at y = -20 and the feet at y = 58. */
  body(painter: Painter): void;
}

export const LINE = '#0a0c14c0';

export const lighter = (colour: number, share: number): number => blend(colour, 0xfffaf0, share);
export const darker = (colour: number, share: number): number => blend(colour, 0x0c0a1c, share);

/** A rounded form, lit from the top left. `reach` is half its width. */
export function form(painter: Painter, outline: string, colour: number, reach = 24, gloss = 0.25): void {
  const shades = [lighter(colour, gloss), colour, colour, darker(colour, 0.5)];
  painter.path(outline, painter.linear(-reach, -reach / 4, reach, reach / 4, ...shades), LINE, 0.7);
}

/** The right half, and its mirror image. The left is the lighter. */
export function pair(painter: Painter, outline: string, colour: number, edge: string | null = LINE): void {
  let shade = darker(colour, 0.24);
  painter.mirrored(() => {
    painter.path(outline, shade, edge, 0.6);
    shade = colour;
  }, 'x');
}

export const strokes = (painter: Painter, lines: string, colour: number | string, width = 0.8): void =>
  painter.path(lines, null, colour, width);

export const pairOfStrokes = (painter: Painter, lines: string, colour: number | string, width = 0.8): void =>
  painter.mirrored(() => strokes(painter, lines, colour, width), 'x');

export function eyes(painter: Painter, iris: number, white = 0xf7f2ea): void {
  for (const x of [-7.2, 7.2])
    painter.at({ x, y: -7 }, () => {
      painter.path('M-4 .4Q0-3.8 4 .4Q0 2.8-4 .4', white);
      painter.disc(0, -0.2, 1.9, iris);
      painter.disc(0, -0.2, 0.95, 0x0c0a10);
      painter.disc(-0.7, -0.8, 0.5, 0xffffff);
      strokes(painter, 'M-4.3 .5Q0-3.9 4.3 .5', 0x2a1610, 1);
    });
}

export function neck(painter: Painter, skin: number): void {
  painter.path('M-8 8V25L0 38 8 25V8Z', darker(skin, 0.12));
  painter.path('M-8 10V16Q1 24 8 21V10Z', blend(skin, 0x5a2420, 0.45));
}

/** All of a face but its brows and mouth. */
export function face(painter: Painter, outline: string, skin: number, iris: number): void {
  const shadow = css(0x7a3426, 0.3);
  form(painter, outline, skin, 30, 0.4);
  painter.with({}, () => {
    painter.context.clip(new Path2D(outline));
    painter.path('M9-30Q15-12 12-2Q13 6 3 19H22V-30Z', shadow);
    for (const x of [-10, 10]) painter.disc(x, 2, 6, painter.radial(x, 2, 6, '#e8605038', '#e8605000'));
    for (const x of [-7, 7]) painter.oval(x, -8.4, 5.2, 3, css(0x7a3426, 0.16));
  });
  eyes(painter, iris);
  painter.path('M1-8Q2-2 3.8 2Q1 4.6-2.6 3Q2 2.4 1-8', css(0x7a3426, 0.45));
}

interface Dress {
  top: number;
  sleeves?: number;
  legs: number;
  boots: number;
  hands: number;
}

/** Someone standing, before the details of their costume. */
export function standing(painter: Painter, { top, sleeves = top, legs, boots, hands }: Dress): void {
  pair(painter, 'M0 12H12L14 44H4.5L0 22Z', legs);
  pair(painter, 'M4 39H14.4L14 52Q20 54 19 58H4.5Z', boots);
  pair(painter, 'M18 14Q24 12 24 18Q23 24 19 23Q17 19 18 14Z', hands);
  pair(painter, 'M11-18Q19-18 21-9L25 2 24 15H17.5L17 3 11-6Z', sleeves);
  form(painter, 'M-14-17Q0-23 14-17L12 6 13 16H-13L-12 6Z', top, 16);
}

export const SHOULDERS = 'M-46 54Q-45 31-24 27L-9 21Q0 28 9 21L24 27Q45 31 46 54Z';
