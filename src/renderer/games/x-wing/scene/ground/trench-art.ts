// The trench from above: a far wall in shadow, a dim floor and a near wall in the light.
import type { Art } from '../../../../table/art';
import type { Box } from '../../../../table/boxes';
import type { Size } from '../../../../table/camera';
import { TURN, seeded, type Painter } from '../../../../table/painter';
import { COLOURS, css } from '../../../../table/palette';
import { plating } from './plating';

const LAMP = 0x62b0ff;
const WALL = 17;
const RIM = '#93a0b5';

interface Canyon extends Box {
  /** How wide the far and the near wall look. */
  walls: [far: number, near: number];
  /** The y of each rail between two lanes. */
  rails: number[];
  /** About how far apart the running lights are. */
  lampSpacing: number;
  /** How much of the sun reaches the floor, from 0 to 1. */
  light: number;
  seed: number;
}

function paintWalls(painter: Painter, { x, y, width, height, walls: [far, near] }: Canyon, next: () => number): void {
  const foot = y + height - near;
  painter.box(x, y, width, far, 0, painter.linear(0, y, 0, y + far, '#27303f', '#10151e', '#04060a'));
  painter.box(x, foot, width, near, 0, painter.linear(0, foot, 0, foot + near, '#10151e', '#394456', '#66738a'));
  for (const share of [0.35, 0.7]) {
    painter.box(x, y + far * share, width, 0.5, 0, '#00000070');
    painter.box(x, foot + near * share, width, 0.5, 0, '#00000050');
  }
  for (let along = x + 2; along < x + width - 6; along += 5 + next() * 11) {
    const [thick, depth] = [1 + next() * 3, 0.55 + next() * 0.45];
    painter.box(along, y, thick, far * depth, 0, '#ffffff10');
    painter.box(along + thick, foot + near * (1 - depth), 1.6, near * depth, 0, '#00000068');
    painter.box(along, foot + near * (1 - depth), thick, near * depth, 0, '#c8d8f01c');
    if (next() < 0.45) painter.box(along + 2, y + far * (0.2 + next() * 0.5), 2, 0.9, 0, '#ffe2a8c0');
  }
}

export function paintCanyon(painter: Painter, canyon: Canyon): void {
  const { x, y, width, height, walls, rails, seed } = canyon;
  const next = seeded(seed);
  const [top, foot] = [y + walls[0], y + height - walls[1]];
  painter.box(x, y, width, height, 0, '#06080d');
  plating({ painter, next, tone: 23, light: canyon.light }, { x, y: top, width, height: foot - top }, 2);
  for (const rail of rails) {
    painter.box(x, rail - 1, width, 3.4, 0, '#00000080');
    painter.box(x, rail - 1, width, 1.8, 0, '#2b3444');
    painter.box(x, rail - 1, width, 0.6, 0, '#46536a');
  }
  const shadow = (foot - top) * 0.5;
  painter.box(x, top, width, shadow, 0, painter.linear(0, top, 0, top + shadow, '#010308d0', '#01030870', '#01030800'));
  paintWalls(painter, canyon, next);
  const lamps = Math.max(1, Math.round(width / canyon.lampSpacing));
  for (let lamp = 0.5; lamp < lamps; lamp++) {
    for (const level of [top + 1, foot - 1]) {
      painter.glow(x + (lamp * width) / lamps, level, 15, LAMP, 0.5);
      painter.box(x + (lamp * width) / lamps - 1.5, level - 0.6, 3, 1.2, 0.6, '#d9edff');
    }
  }
}

/** A wall across the trench. The one at its start is in shadow, and the one at its end in the light. */
function paintEnd(painter: Painter, { width, height }: Size, side: -1 | 1): void {
  const [outer, inner, half] = [(side * width) / 2, side * (width / 2 - WALL), height / 2];
  const shades = side < 0 ? ['#27303f', '#04060a'] : ['#59667c', '#10151e'];
  if (side < 0)
    painter.box(
      inner,
      WALL - half,
      40,
      height - WALL * 2,
      0,
      painter.linear(inner, 0, inner + 40, 0, '#010308c0', '#01030800'),
    );
  painter.poly(
    [
      [outer, -half],
      [inner, WALL - half],
      [inner, half - WALL],
      [outer, half],
    ],
    painter.linear(outer, 0, inner, 0, ...shades),
  );
  for (let y = WALL - half + 4; y < half - WALL; y += 9) painter.line(outer, y * 1.2, inner, y, '#00000048', 1.2);
  painter.box(outer - 1.2, -half, 2.4, height, 0, RIM);
}

/** A length of the trench. `rails` are measured down from its middle, and `ends` says which end walls it has. */
export const trenchArt = (size: Size, kind: number, rails: number[], ends: (-1 | 1)[]): Art => ({
  key: `trench|${size.width}|${size.height}|${kind}|${rails.join()}|${ends.join()}`,
  ...size,
  isOpaque: true,
  paint(painter) {
    // It runs a little over, so that the pixels which rounding adds are painted too.
    const [width, height] = [size.width + 4, size.height];
    const box = { x: -width / 2, y: -height / 2, width, height };
    paintCanyon(painter, { ...box, walls: [WALL, WALL], rails, lampSpacing: 50, light: 0.6, seed: kind + 40 });
    painter.box(box.x, box.y - 2, width, 3.2, 0, '#77849a');
    painter.box(box.x, -box.y - 1.2, width, 3.2, 0, RIM);
    for (const side of ends) paintEnd(painter, size, side);
  },
});

/** The thermal exhaust port, 40 units across with its glow round it. */
export const PORT_ART: Art = {
  key: 'port',
  width: 110,
  height: 110,
  paint(painter) {
    const pink = (alpha: number) => css(COLOURS.port, alpha);
    painter.disc(0, 0, 55, painter.radial(0, 0, 55, pink(0.7), pink(0.36), pink(0.11), pink(0.03), pink(0)));
    painter.disc(1.5, 2, 21, '#00000070');
    painter.disc(0, 0, 20, painter.linear(-14, -14, 14, 14, '#7d89a0', '#2a3140'), pink(0.9), 1);
    for (let bolt = 0; bolt < 8; bolt++)
      painter.at({ rotation: (bolt * TURN) / 8 }, () => painter.box(15, -1.4, 4, 2.8, 0.5, '#141923'));
    painter.disc(0, 0, 14, painter.linear(-10, -10, 10, 10, '#0d1018', '#4a3a56'), pink(0.8), 0.9);
    painter.disc(0, 0, 9, painter.radial(0, 0, 9, '#000', '#12030e', '#a02b7c'), '#ffd3f1', 1.3);
    painter.glow(0, 0, 22, COLOURS.port, 0.3);
  },
};
