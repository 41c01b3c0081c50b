// Deep space: stars, a nebula and Yavin. It is far off, so it is painted for the window and not for the camera's zoom.
import { clamp } from '@shared/geometry/plane';
import type { Art } from '../../../../table/art';
import { boxAround, centreOf, grown, intersects, type Box } from '../../../../table/boxes';
import type { Size } from '../../../../table/camera';
import { seeded, type Painter } from '../../../../table/painter';
import { css } from '../../../../table/palette';
import { noiseAt, paintPixels } from './noise';

/** The sky's units are the pixels of a window 1600 wide, from its top left corner. */
export const SKY_WIDTH = 1600;
export const SKY_TILE = 240;
/** The side of one point of the nebula. */
const GRAIN = 6;
const STARS_IN_A_TILE = 46;
const YAVIN = { x: 20, y: 860, radius: 370 };
/** How far its air glows beyond it, as a share of its radius. */
const AIR = 0.16;

/** A picture of `box`, with `grain` units to a point. `colourAt` writes one point's red, green, blue and opacity. */
function paintPoints(painter: Painter, box: Box, grain: number, colourAt: (x: number, y: number) => number[]): void {
  // On one grid and with a margin, so that neighbouring tiles are smoothed alike.
  const [x, y] = [(Math.floor(box.x / grain) - 2) * grain, (Math.floor(box.y / grain) - 2) * grain];
  const [columns, rows] = [Math.ceil(box.width / grain / 2) * 2 + 6, Math.ceil(box.height / grain / 2) * 2 + 6];
  const pixels = new ImageData(columns, rows);
  for (let place = 0; place < columns * rows; place++)
    pixels.data.set(
      colourAt(x + ((place % columns) + 0.5) * grain, y + (Math.floor(place / columns) + 0.5) * grain),
      place * 4,
    );
  paintPixels(painter, pixels, { x, y, width: columns * grain, height: rows * grain });
}

/** A blue band that climbs to the right, with violet in its thick parts and lanes of dust across it. */
function nebulaAt(x: number, y: number): number[] {
  const swirl = noiseAt(x / 330 + 4, y / 330, 2);
  const cloud = noiseAt(x / 250 + swirl * 1.6, y / 210 - swirl * 1.3, 5);
  const band = 0.22 + 0.78 * Math.exp(-(((y + x * 0.46 - 690 + (swirl - 0.5) * 420) / 290) ** 2));
  const dust = Math.min(1, Math.abs(noiseAt(x / 300 - 9, y / 190 + cloud, 3) - 0.5) * 5 + 0.42);
  const [blue, violet] = [Math.max(0, cloud - 0.22) * band * dust, Math.max(0, cloud * swirl - 0.22) * band * dust];
  return [4 + blue * 20 + violet * 120, 6 + blue * 50 + violet * 8, 13 + blue * 104 + violet * 74, 255];
}

/** Bands of cloud on a ball that is lit from behind its top, so that most of it is night. */
function yavinAt(x: number, y: number): number[] {
  const [across, down] = [(x - YAVIN.x) / YAVIN.radius, (y - YAVIN.y) / YAVIN.radius];
  const out = across * across + down * down;
  if (out > 1.04) return [0, 0, 0, 255];
  const near = Math.sqrt(Math.max(0, 1 - out));
  const [latitude, longitude] = [down * 0.86 - across * 0.4 - near * 0.3, Math.atan2(across * 0.9 + down * 0.4, near)];
  const storms = noiseAt(longitude * 4, latitude * 13, 3);
  const belt = clamp(noiseAt(longitude * 0.3, latitude * 17 + storms * 1.5, 3) * 2.2 - 0.6, 0, 1);
  const day = Math.max(0, 0.1 - across * 0.3 - down * 0.82 - near * 0.36) ** 1.25 * 0.74;
  return [9 + day * (112 + belt * 120), 6 + day * (22 + belt * 112), 11 + day * (6 + belt * belt * 76), 255];
}

function paintYavin(painter: Painter, box: Box, grain: number): void {
  const { x, y, radius } = YAVIN;
  const air = painter.context.createRadialGradient(x, y, radius, x - 6, y - 16, radius * (1 + AIR / 2));
  [0.36, 0.13, 0.04, 0].forEach((strength, stop) => air.addColorStop(stop / 3, css(0xff8a4c, strength)));
  painter.disc(x, y, radius * (1 + AIR), air);
  painter.clipped(
    () => painter.disc(x, y, radius, null),
    () => paintPoints(painter, box, grain, yavinAt),
  );
  painter.disc(x, y, radius, null, painter.linear(x, y - radius, x + radius, y, '#ffc79a90', '#ff8a4c28', '#ff8a4c00'));
}

function paintStars(painter: Painter, column: number, row: number): void {
  const luck = seeded(column * 131 + row * 17 + 5000);
  for (let star = 0; star < STARS_IN_A_TILE; star++) {
    const [x, y, size] = [(column + luck()) * SKY_TILE, (row + luck()) * SKY_TILE, luck() ** 7];
    const colour = star % 5 ? 0xcfe0ff : 0xffdcb4;
    painter.disc(x, y, 0.55 + size * 0.8, css(colour, 0.16 + luck() * 0.4 + size * 0.4));
    if (size > 0.8) painter.glow(x, y, 9, colour, 0.4);
  }
}

/** It paints a little beyond the box, which the caller's canvas cuts off. */
function paintSky(painter: Painter, box: Box, scale: number): void {
  // A small picture could not show the finer points, and they are slow to work out.
  const grain = GRAIN * Math.max(1, 0.7 / scale);
  paintPoints(painter, box, grain, nebulaAt);
  const { x, y, width, height } = grown(box, 10);
  for (let row = Math.floor(y / SKY_TILE); row * SKY_TILE < y + height; row++)
    for (let column = Math.floor(x / SKY_TILE); column * SKY_TILE < x + width; column++)
      paintStars(painter, column, row);
  if (intersects(box, boxAround(YAVIN, YAVIN.radius * 2 * (1 + AIR)))) paintYavin(painter, box, grain / 2);
}

const partOfSky = (key: string, box: Box, scale = 1): Art => ({
  key,
  width: box.width * scale,
  height: box.height * scale,
  isOpaque: true,
  paint(painter) {
    const { x, y } = centreOf(box);
    painter.at({ x: -x * scale, y: -y * scale, scale }, () => paintSky(painter, box, scale));
  },
});

/** Each is a kind of its own, since no other tile could stand in for it. */
export const skyTileArt = (column: number, row: number): Art =>
  partOfSky(`sky${column + 100}_${row + 100}`, {
    x: column * SKY_TILE,
    y: row * SKY_TILE,
    width: SKY_TILE,
    height: SKY_TILE,
  });

/** The sky as one picture of any size, with Yavin in its lower left corner. */
export function spaceArt({ width, height }: Size): Art {
  const scale = Math.max(width / SKY_WIDTH, height / 1100);
  const box = { x: 0, y: 920 - height / scale, width: width / scale, height: height / scale };
  return partOfSky(`space|${width}|${height}`, box, scale);
}
