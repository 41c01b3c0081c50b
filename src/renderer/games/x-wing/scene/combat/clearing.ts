// Finds room on the table for dice and notes, where they hide no ship, tag or line.
import { clamp, distance, type Point } from '@shared/geometry/plane';
import { boxAround, centreOf, encloses, grown, intersects, type Box } from '../../../../table/boxes';
import type { Size } from '../../../../table/camera';
import { TURN } from '../../../../table/painter';

const MARGIN = 6;
const [RINGS, RING_STEP, DIRECTIONS] = [24, 22, 20];
/** Covering one square pixel is as bad as lying this many pixels further off. */
const COVERING = 4;
/** Dice that have landed stay where they are, unless another place is this many pixels nearer. */
const LOYALTY = 140;

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** The box of that size inside `room` that is nearest to `about` and covers least. `held` is the middle of the last one. */
function clearingFor(size: Size, about: Point, room: Box, taken: Box[], held?: Point): Box {
  const inner = grown(room, -MARGIN);
  const fitted = (middle: Point): Box => {
    const box = boxAround(middle, size.width, size.height);
    const x = clamp(box.x, inner.x, inner.x + inner.width - size.width);
    return { ...size, x, y: clamp(box.y, inner.y, inner.y + inner.height - size.height) };
  };
  const costOf = (box: Box) => {
    const padded = grown(box, MARGIN);
    return taken.reduce((cost, other) => cost + overlap(padded, other) * COVERING, distance(centreOf(box), about));
  };
  let best = fitted(held ?? about);
  let least = costOf(best) - (held ? LOYALTY : 0);
  for (let ring = 1; ring <= RINGS && ring * RING_STEP < least; ring++) {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      // The first is straight up, which wins a tie.
      const [angle, reach] = [(direction / DIRECTIONS) * TURN, ring * RING_STEP];
      const box = fitted({ x: about.x + Math.sin(angle) * reach, y: about.y - Math.cos(angle) * reach });
      const cost = costOf(box);
      if (cost < least - 1) [best, least] = [box, cost];
    }
  }
  return best;
}

/** Whether words may go there: in sight, and over nothing. */
export const isClear = (box: Box, room: Box, taken: Box[]): boolean =>
  encloses(room, box) && !taken.some((other) => intersects(box, other));

/**
 * Where a caption goes: at `home`, or else beside its `row` of dice, or else past the far edge of the whole `tray`.
 * With no clear room it has no place.
 */
export function captionPlace(home: Box, row: Box, tray: Box, room: Box, taken: Box[]): Box | undefined {
  const level = centreOf(row).y - home.height / 2;
  return [
    home,
    { ...home, x: row.x + row.width, y: level },
    { ...home, x: row.x - home.width, y: level },
    { ...home, y: home.y > row.y ? tray.y - home.height : tray.y + tray.height },
  ].find((box) => isClear(box, room, taken));
}

/** Remembers where one thing at a time lies beside what it is about, so that it does not jump as the camera moves. */
export class Clearing {
  private last?: { key: unknown; offset: Point };

  /** Adds the place to `taken`, and keeps off `spared` too. A new `key` is a new thing. */
  claim(key: unknown, size: Size, about: Point, room: Box, taken: Box[], spared: Box[] = []): Box {
    const offset = this.last && this.last.key === key ? this.last.offset : undefined;
    const box = clearingFor(
      size,
      about,
      room,
      [...taken, ...spared],
      offset && { x: about.x + offset.x, y: about.y + offset.y },
    );
    const middle = centreOf(box);
    this.last = { key, offset: { x: middle.x - about.x, y: middle.y - about.y } };
    taken.push(box);
    return box;
  }
}
