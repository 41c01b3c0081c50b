// An asteroid: a relief of rock that fills the outline which the rules use. Lengths are in millimetres.
import { clamp } from '@shared/geometry/plane';
import { asteroidAt } from '@shared/x-wing/asteroids';
import { mix } from '../../../../client/tween';
import type { Art } from '../../../../table/art';
import { boxAround } from '../../../../table/boxes';
import { TURN, seeded, type Corner, type Painter } from '../../../../table/painter';
import { noiseAt, paintPixels } from '../ground/noise';

/** Points of the relief for each millimetre. The coarse one is for small pictures, and is much quicker to paint. */
const FINE = 3;
export const COARSE = 1;
/** The way to the light on the screen, and how far it rises for each millimetre. */
const SUN = { angle: Math.atan2(-0.8, -0.6), slope: 0.72 };
/** How far toward the light a ridge is looked for that would cast a shadow, in points. */
const SHADOW_STEPS = [2, 5, 9];

/** With y downward, as art has it. */
const cornersOf = (shape: number): Corner[] =>
  asteroidAt(shape, { x: 0, y: 0, heading: 0 }).outline.map(({ x, y }) => [x, -y]);

/** About the distance to the outline, but with no crease where two sides are equally near. */
function depthAt(corners: Corner[], x: number, y: number): number {
  let nearness = 0;
  let from = corners.at(-1);
  for (const to of corners) {
    if (!from) break;
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const share = clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy), 0, 1);
    const squared = (x - from[0] - dx * share) ** 2 + (y - from[1] - dy * share) ** 2 + 0.02;
    nearness += 1 / (squared * squared);
    from = to;
  }
  return 1 / Math.sqrt(Math.sqrt(nearness));
}

interface Relief {
  grain: number;
  columns: number;
  rows: number;
  heights: Float32Array;
  /** From 0 for dark rock to 1 for pale dust. */
  tones: Float32Array;
}

/** A bowl with a raised rim, and a floor that is darker than the rock round it. */
function dig({ grain, columns, rows, heights, tones }: Relief, x: number, y: number, radius: number): void {
  const reach = radius * 1.6;
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(rows, y + reach); row++)
    for (let column = Math.max(0, Math.floor(x - reach)); column < Math.min(columns, x + reach); column++) {
      const out = Math.sqrt((column - x) ** 2 + (row - y) ** 2) / radius;
      const rim = Math.max(0, 1 - Math.abs(out - 1) / 0.55) ** 2;
      const bowl = Math.max(0, 1 - out ** 3);
      const place = row * columns + column;
      heights[place] = (heights[place] ?? 0) + ((rim * 0.1 - bowl * 0.36) * radius) / grain;
      tones[place] = (tones[place] ?? 0) + rim * 0.1 - bowl * 0.16;
    }
}

function reliefOf(shape: number, corners: Corner[], width: number, height: number, grain: number): Relief {
  const [columns, rows, luck] = [width * grain, height * grain, seeded(shape * 11)];
  const relief = {
    grain,
    columns,
    rows,
    heights: new Float32Array(columns * rows),
    tones: new Float32Array(columns * rows),
  };
  for (let place = 0; place < columns * rows; place++) {
    const x = ((place % columns) + 0.5) / grain - width / 2;
    const y = (Math.floor(place / columns) + 0.5) / grain - height / 2;
    const lumps = noiseAt(x / 11 + shape * 9, y / 11, 5);
    relief.heights[place] = Math.sqrt(depthAt(corners, x, y) * width) * 0.62 + lumps * 6.4;
    relief.tones[place] = noiseAt(x / 7, y / 7 + shape * 5, 2) * 0.6 + lumps * 0.4;
  }
  for (let crater = 0; crater < width / 2.4; crater++) {
    const radius = crater < 3 ? width * (0.115 - crater * 0.025) : 0.8 + luck() ** 2 * 2;
    const [angle, out] = [crater * 2.4 + shape, crater < 3 ? 0.16 + luck() * 0.06 : 0.08 + luck() * 0.32];
    dig(relief, columns * (0.5 + Math.cos(angle) * out), rows * (0.5 + Math.sin(angle) * out), radius * grain);
  }
  return relief;
}

/** `angle` is the way to the light in the relief's own frame. The side away from it has a little blue from the sky. */
function lit({ grain, columns, rows, heights, tones }: Relief, angle: number): ImageData {
  const pixels = new ImageData(columns, rows);
  const [sunX, sunY] = [Math.cos(angle), Math.sin(angle)];
  const ridges = SHADOW_STEPS.map((steps) => ({
    offset: Math.round(sunY * steps) * columns + Math.round(sunX * steps),
    rise: (steps / grain) * SUN.slope,
  }));
  const { data } = pixels;
  for (let place = 0; place < heights.length; place++) {
    const here = heights[place] ?? 0;
    const across = (((heights[place - 1] ?? here) - (heights[place + 1] ?? here)) * grain) / 2;
    const down = (((heights[place - columns] ?? here) - (heights[place + columns] ?? here)) * grain) / 2;
    const facing = (across * sunX + down * sunY + SUN.slope) / Math.sqrt(across * across + down * down + 1) / 1.23;
    let hidden = 0;
    for (const { offset, rise } of ridges) hidden = Math.max(hidden, (heights[place + offset] ?? here) - here - rise);
    const sun = Math.max(0, facing) * (1 - Math.min(0.8, hidden * 2.5));
    const sky = 1 + Math.max(0, -facing) * 0.9;
    const tone = tones[place] ?? 0;
    data[place * 4] = 27 * sky + sun * mix(112, 216, tone);
    data[place * 4 + 1] = 29 * sky + sun * mix(92, 194, tone);
    data[place * 4 + 2] = 39 * sky + sun * mix(68, 160, tone);
    data[place * 4 + 3] = 255;
  }
  return pixels;
}

const arts = new Map<string, Art>();

/** It faces +x about its centre, like a ship's model. It is lit from the top left however it is turned as it is painted. */
export function asteroidArt(shape: number, grain = FINE): Art {
  const key = `asteroid|${shape}|${grain}`;
  const known = arts.get(key);
  if (known) return known;
  const corners = cornersOf(shape);
  const extent = (axis: 0 | 1) => Math.ceil(Math.max(...corners.map((corner) => Math.abs(corner[axis]))) + 1) * 2;
  const [width, height] = [extent(0), extent(1)];
  let relief: Relief | undefined;
  const paintRock = (painter: Painter) => {
    const { a, b } = painter.context.getTransform();
    relief ??= reliefOf(shape, corners, width, height, grain);
    const pixels = lit(relief, (SUN.angle - Math.atan2(b, a)) % TURN);
    paintPixels(painter, pixels, boxAround({ x: 0, y: 0 }, width, height));
    // So that its night side still shows where it ends.
    painter.poly(corners, null, '#b9c8e448', 0.9);
  };
  const art: Art = {
    key,
    width,
    height,
    paint: (painter) =>
      painter.clipped(
        () => painter.poly(corners, '#2a2a33'),
        () => painter.isLit && paintRock(painter),
      ),
  };
  arts.set(key, art);
  return art;
}
