// The trench in perspective. It is built in bays, each one unit of depth long and crowded with blocks.
import { mix } from '../../../client/tween';
import { seeded, type Corner } from '../../../table/painter';
import { blend, css } from '../../../table/palette';
import type { Reel } from './reel';

const [WALL, RIM] = [520, -260];
export const FLOOR = 400;
export const HORIZON = -70;
const BAYS = 14;
/** Beyond this depth only the largest blocks are painted. */
const DETAILED = 5;
const NEAREST = 0.62;
const [SHADE, STEEL, HAZE] = [0x0a0d14, 0xa9b6ca, 0x16233a];

export const seen = (x: number, y: number, depth: number): Corner => [x / depth, y / depth + HORIZON];

/** A box in the trench. `near` and `far` are depths within its bay, and `tone` is how pale it is. */
interface Block {
  left: number;
  right: number;
  top: number;
  bottom: number;
  near: number;
  far: number;
  tone: number;
  isLarge: boolean;
}

function blocksOf(bay: number): Block[] {
  const luck = seeded(bay);
  const blocks: Block[] = [];
  const onWall = (side: number, out: number, rest: Omit<Block, 'left' | 'right'>) => {
    const [left, right] = side < 0 ? [-WALL, out - WALL] : [WALL - out, WALL];
    blocks.push({ left, right, ...rest });
  };
  for (const start of [0.69, 0.38, 0.07]) {
    const piece = (height: number) => {
      const near = start + luck() * 0.08;
      return { near, far: near + 0.08 + luck() * 0.15, tone: 0.75 + luck() * 0.5, isLarge: height > 34 };
    };
    // The outermost come first, since those nearer the eye's line cover them.
    for (const column of [-3, 2, -2, 1, -1, 0]) {
      const [left, height] = [(column * WALL) / 3 + 8 + luck() * 30, 3 + luck() ** 3 * 26];
      blocks.push({ left, right: left + 60 + luck() * 75, top: FLOOR - height, bottom: FLOOR, ...piece(height) });
    }
    for (const side of [-1, 1])
      for (const row of [6, 5, 0, 4, 1, 3, 2]) {
        const [top, out] = [mix(RIM, FLOOR, row / 7) + 4 + luck() * 20, 4 + luck() ** 3 * 70];
        onWall(side, out, { top, bottom: top + 26 + luck() * 44, ...piece(out) });
      }
  }
  for (const side of [-1, 1]) {
    onWall(side, 34, { top: RIM - 14, bottom: FLOOR, near: 0, far: 0.05, tone: 1.05, isLarge: true });
    const rise = 30 + luck() ** 2 * 150;
    onWall(side, -140, { top: RIM - rise, bottom: RIM, near: 0.2, far: 0.3 + luck() * 0.3, tone: 0.9, isLarge: true });
  }
  return blocks;
}

/** The bays repeat, too far apart for it to show. */
const PLANS = Array.from({ length: 9 }, (_, bay) => blocksOf(bay));

function paintBay(reel: Reel, bay: number, start: number): void {
  const haze = 1 - 1 / (1 + (Math.max(0, start) * 0.2) ** 1.6);
  const steel = (light: number) => blend(blend(SHADE, STEEL, light), HAZE, haze);
  const along = (light: number, [x1, y1]: Corner, [x2, y2]: Corner, from: number, to: number) => {
    const [near, far] = [Math.max(NEAREST, start + from), start + to];
    if (far > NEAREST)
      reel.painter.poly([seen(x1, y1, near), seen(x2, y2, near), seen(x2, y2, far), seen(x1, y1, far)], steel(light));
  };
  // The light comes from the left, so the left wall is in shade.
  along(0.17, [-WALL, FLOOR], [WALL, FLOOR], 0, 1.03);
  along(0.12, [-WALL, RIM], [-WALL, FLOOR], 0, 1.03);
  along(0.34, [WALL, RIM], [WALL, FLOOR], 0, 1.03);
  for (const { left, right, top, bottom, near, far, tone, isLarge } of PLANS[bay % PLANS.length] ?? []) {
    // Small plates thin out with depth, so they do not all appear at once.
    if (!isLarge && start > DETAILED - (tone - 0.75) * 5) continue;
    const [inner, isLeft] = left + right < 0 ? [Math.max(left, right), true] : [Math.min(left, right), false];
    const isOnFloor = bottom === FLOOR && top > 0;
    // The top of a thin plate on a wall, and the side of one on the floor, would not show.
    if (top > 0 && right - left > 12)
      along((isOnFloor ? 0.26 : isLeft ? 0.32 : 0.66) * tone, [left, top], [right, top], near, far);
    if (bottom - top > 12) along((isLeft ? 0.19 : 0.46) * tone, [inner, top], [inner, bottom], near, far);
    const depth = start + near;
    if (depth < NEAREST) continue;
    // An upright rectangle is much quicker to fill than a polygon.
    reel.painter.context.fillStyle = css(steel((isLeft || isOnFloor ? 0.07 : 0.17) * tone));
    reel.painter.context.fillRect(...seen(left, top, depth), (right - left) / depth, (bottom - top) / depth);
  }
  for (const side of start > NEAREST ? [-1, 1] : [])
    for (const y of [RIM + 60, FLOOR - 70]) {
      const [x, down] = seen(side * (WALL - 30), y, start);
      reel.glow(0x62b0ff, x, down, 46 / start, 0.8);
      reel.painter.disc(x, down, 5 / start, 0xe6f4ff);
    }
}

/** `flown` is how many bays have gone by. */
export function paintWalls(reel: Reel, flown: number): void {
  const [x, y] = seen(-WALL, RIM, BAYS - 1);
  reel.painter.box(x, y, -2 * x, (FLOOR - RIM) / (BAYS - 1), 0, HAZE);
  for (let bay = Math.floor(flown) + BAYS; bay >= Math.floor(flown); bay--) paintBay(reel, bay, bay - flown);
}
