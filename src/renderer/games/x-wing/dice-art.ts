// The eight-sided dice. Each is a solid that is turned and lit, so the same one can lie still or tumble.
import type { Face, Pool } from '@shared/x-wing/table';
import type { Art } from '../../table/art';
import { TURN, type Corner, type Painter } from '../../table/painter';
import { blend, css } from '../../table/palette';

type Vector = [x: number, y: number, z: number];

/** From the middle of a die at rest to its corners, in the art's units. */
const DIE_RADIUS = 20;
/** The pictures in one whole turn of a tumbling die. */
export const TUMBLE_STEPS = 12;

const PLASTIC = {
  red: { dark: 0x4a0811, body: 0xdc2c33, light: 0xff9d8c },
  green: { dark: 0x053219, body: 0x1a9c4c, light: 0x93f5b6 },
};
const OTHER_FACES: Record<Pool, Face[]> = {
  red: ['hit', 'focus', 'blank', 'hit', 'crit', 'focus', 'blank', 'hit'],
  green: ['evade', 'focus', 'blank', 'evade', 'blank', 'focus', 'blank', 'evade'],
};
const LIGHT: Vector = [-0.55, -0.62, 0.56];

/** Corners in turn round the outline. The even ones make the top face, and the odd ones the bottom. */
const CORNERS = Array.from({ length: 6 }, (_, corner): Vector => {
  const angle = (corner * TURN) / 6;
  return [Math.sin(angle), -Math.cos(angle), (corner % 2 ? -1 : 1) * Math.SQRT1_2];
});
const FACES = [[0, 2, 4], [3, 5, 1], ...CORNERS.map((_, corner) => [corner, (corner + 1) % 6, (corner + 5) % 6])];

const star = (points: number, outer: number, inner: number): Corner[] =>
  Array.from({ length: points * 2 }, (_, point) => {
    const [angle, reach] = [(point * TURN) / points / 2, point % 2 ? inner : outer];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  });

function paintSymbol(painter: Painter, face: Face): void {
  if (face === 'hit') painter.poly(star(8, 9.2, 4.9), '#fff');
  if (face === 'evade') painter.path('M0-9.5 8 6 0 2-8 6Z', '#fff');
  if (face === 'crit') {
    painter.poly(star(8, 9, 5.4), '#2a0208', '#fff', 1.5);
    painter.disc(0, 0, 1.8, '#ffe08a');
  }
  if (face === 'focus') {
    painter.path('M-8.6 0Q0-9.6 8.6 0Q0 9.6-8.6 0Z', null, '#fff', 1.7);
    painter.disc(0, 0, 2.5, '#fff');
  }
}

/** About the upright axis. It shrinks a little as it rolls, to stay inside its circle. */
function rolled([x, y, z]: Vector, angle: number): Vector {
  const size = DIE_RADIUS * (angle === 0 ? 1 : 0.88);
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  return [x * cos + z * sin, y * size, z * cos - x * sin];
}

function paintFace(painter: Painter, pool: Pool, face: Face, [a, b, c]: [Vector, Vector, Vector]): void {
  const middle = (axis: 0 | 1 | 2) => (a[axis] + b[axis] + c[axis]) / 3;
  const [x, y, z] = [middle(0), middle(1), middle(2)];
  if (z <= 0.01) return;
  const { dark, body, light } = PLASTIC[pool];
  const lit = (x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2]) / Math.hypot(x, y, z) - LIGHT[2];
  const colour = lit > 0 ? blend(body, light, Math.min(1, lit * 2.1)) : blend(body, dark, Math.min(1, -lit * 0.85));
  const shaded = painter.linear(
    x - 9,
    y - 11,
    x + 9,
    y + 11,
    blend(colour, light, 0.24),
    colour,
    blend(colour, dark, 0.2),
  );
  painter.poly(
    [a, b, c].map(([across, down]) => [across, down]),
    shaded,
    css(light, z > 9 ? 0.75 : 0.2),
    0.7,
  );
  // A symbol on a face that is nearly edge on would only be clutter.
  const alpha = Math.min(1, (z / Math.hypot(x, y, z) - 0.36) * 4);
  const side = DIE_RADIUS * Math.sqrt(3);
  painter.at({ alpha }, () => {
    const down = [(x - a[0]) / DIE_RADIUS, (y - a[1]) / DIE_RADIUS] as const;
    painter.context.transform((b[0] - c[0]) / side, (b[1] - c[1]) / side, ...down, x, y);
    paintSymbol(painter, face);
  });
}

const outlineOf = (pool: Pool): Art => ({
  key: `d8|${pool}|unrolled`,
  width: 44,
  height: 44,
  paint(painter) {
    const outline = CORNERS.map(([x, y]): Corner => [x * (DIE_RADIUS - 1), y * (DIE_RADIUS - 1)]);
    painter.context.setLineDash([4, 3]);
    painter.poly(outline, css(PLASTIC[pool].dark, 0.55), PLASTIC[pool].light, 1.2);
  },
});

/** A die with that face up, or the outline of one that is not rolled yet. `step` of `TUMBLE_STEPS` rolls it over. */
export function dieArt(pool: Pool, face: Face | null, step = 0): Art {
  if (!face) return outlineOf(pool);
  return {
    key: `d8|${pool}|${face}|${step}`,
    width: 44,
    height: 44,
    paint(painter) {
      const corners = CORNERS.map((corner) => rolled(corner, (step * TURN) / TUMBLE_STEPS));
      painter.context.lineJoin = 'round';
      FACES.forEach((places, side) => {
        const [a, b, c] = places.map((place) => corners[place]);
        if (a && b && c) paintFace(painter, pool, side === 0 ? face : (OTHER_FACES[pool][side] ?? face), [a, b, c]);
      });
    },
  };
}
