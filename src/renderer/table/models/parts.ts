// The shaded solids that models are built from. Each finds the light for itself, however the model is turned or mirrored.
import type { Corner, Painter } from '../painter';
import { blend, css } from '../palette';

export const EDGE = 0x10151e;
export const SEAM = '#0a0f1859';

/** One ship type, in millimetres and facing +x. */
export interface Model {
  /** The side of the base that it fits. */
  base: number;
  /** The colour of its stripes, unless another is asked for. */
  trim: number;
  guns: Corner[];
  engines: Corner[];
  paint(painter: Painter, trim: number): void;
}

export const pair = (x: number, y: number): Corner[] => [
  [x, -y],
  [x, y],
];

/** Corners as SVG lists them: "x y x y". */
export function outline(points: string): Corner[] {
  const figures = points.split(' ').map(Number);
  return figures.flatMap((x, place): Corner[] => (place % 2 ? [] : [[x, figures[place + 1] ?? 0]]));
}

/** The outline of a hull, from that of its +y half. */
export const whole = (half: Corner[]): Corner[] => [...half, ...half.map(([x, y]): Corner => [x, -y]).reverse()];

/** The way to the light, in the units that are being painted in. */
function light({ context }: Painter): Corner {
  const { a, b, c, d } = context.getTransform();
  const scale = Math.hypot(a, b);
  return [(-0.6 * a - 0.8 * b) / scale, (-0.6 * c - 0.8 * d) / scale];
}

/** The width of one pixel of the screen, in millimetres. */
export function pixel({ context }: Painter): number {
  const { a, b } = context.getTransform();
  return 1 / Math.hypot(a, b);
}

/** Outlines fade as a model shrinks, or they would darken the whole of it. */
const fine = (painter: Painter, width: number) => width * Math.min(1, 0.4 / pixel(painter));

/** From -1, in deep shade, to 1, full in the light. Shade is blue, as the station's is. */
export const lit = (colour: number, amount: number): number =>
  blend(colour, amount > 0 ? 0xffffff : 0x0c1424, Math.min(1, Math.abs(amount)));

/** A flat panel. `slope` is the way that it falls away, and how steeply. */
export function plate(painter: Painter, corners: Corner[], colour: number, slope: Corner = [0, 0], edge = 0.3): void {
  const [lx, ly] = light(painter);
  const facing = (slope[0] * lx + slope[1] * ly) * 0.55;
  const depths = corners.map(([x, y]) => x * lx + y * ly);
  const [near, far] = [Math.max(...depths), Math.min(...depths)];
  const [bright, dark] = [lit(colour, facing + 0.12), lit(colour, facing - 0.2)];
  const fill = painter.linear(near * lx, near * ly, far * lx, far * ly, bright, dark);
  painter.poly(corners, fill, edge > 0 ? EDGE : null, fine(painter, edge));
}

/** Shading for anything round that lies along x. */
export function rounded(painter: Painter, y: number, radius: number, colour: number): CanvasGradient {
  const [, ly] = light(painter);
  const shades = [-1, -0.5, 0, 0.5, 1].map((side) => lit(colour, side * ly * 0.45 + 0.28 - side * side * 0.45));
  return painter.linear(0, y - radius, 0, y + radius, ...shades);
}

/** `nose` rounds its front end. */
export function tube(painter: Painter, [from, to]: Corner, y: number, radius: number, colour: number, nose = 0.3) {
  const corners = [0.3, nose, nose, 0.3];
  const edge = fine(painter, Math.min(0.3, radius / 3));
  painter.box(from, y - radius, to - from, radius * 2, corners, rounded(painter, y, radius, colour), EDGE, edge);
}

/** `height` is 1 for a ball, and less for a saucer. */
export function dome(painter: Painter, x: number, y: number, radius: number, colour: number, height = 1): void {
  const [lx, ly] = light(painter);
  const shades = [0.7, 0.1, -0.35, -0.8].map((amount) => lit(colour, amount * height));
  const fill = painter.radial(x + lx * radius * 0.45, y + ly * radius * 0.45, radius * 1.55, ...shades);
  painter.disc(x, y, radius, fill, EDGE, fine(painter, Math.min(0.35, radius / 6)));
}

export function canopy(painter: Painter, corners: Corner[]): void {
  const [, ly] = light(painter);
  const across = corners.map(([, y]) => y);
  const [from, to] = [Math.min(...across), Math.max(...across)];
  const [near, far] = ly > 0 ? [to, from] : [from, to];
  painter.poly(corners, painter.linear(0, near, 0, far, 0xbfe6ff, 0x2b5680, 0x0a1422, 0x0a1422), EDGE, 0.35);
}

/** The shade that a higher part throws on the hull under it. */
export function shadeUnder(painter: Painter, height: number, paint: (shade: string) => void): void {
  const [lx, ly] = light(painter);
  painter.with({ globalCompositeOperation: 'source-atop' }, () =>
    painter.at({ x: -lx * height, y: -ly * height }, () => paint('#060a1466')),
  );
}

/** An engine's flame, which trails behind the nozzle at this point. */
export function exhaust(painter: Painter, [x, y]: Corner, radius: number, length: number, colour: number): void {
  if (!painter.isLit) return;
  painter.glow(x - radius / 2, y, Math.min(radius * 3.6, length), colour, 0.9);
  const flame = painter.linear(x, 0, x - length, 0, 0xffffff, css(colour, 0.9), css(colour, 0.4), css(colour, 0));
  painter.path(
    `M${x} ${y - radius}q${-length / 2} 0 ${-length} ${radius}q${length / 2} ${radius} ${length} ${radius}`,
    flame,
  );
}
