// Dice that are thrown on to the stage.
import type { Point } from '@shared/geometry/plane';
import { easeOut, within } from '../../../client/tween';
import type { Art } from '../../../table/art';
import type { Put } from './set';

/** Each face's pips, on a 3 by 3 grid counted across. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const SIDE = 50;

/** With a face of 0 it is still to be rolled. */
const dieOf = (face: number): Art => ({
  key: `stage-die|${face}`,
  width: 60,
  height: 60,
  paint(painter) {
    painter.box(-24, -23, 52, 52, 12, painter.linear(-24, -24, 28, 28, 0xb4bccc, 0x59637a));
    painter.box(-27, -27, SIDE, SIDE, 11, painter.linear(-27, -27, 23, 23, 0xffffff, 0xf2f4f8, 0xc8cfdc), 0xffffff, 0.8);
    if (face === 0) painter.text('?', -2, 0, { size: 32, weight: 800, colour: 0x59637a });
    for (const pip of PIPS[face] ?? []) {
      const [x, y] = [(pip % 3) * 13.5 - 15.5, Math.floor(pip / 3) * 13.5 - 15.5];
      painter.disc(x, y, 4.8, painter.radial(x + 1.5, y + 1.5, 6, 0x3a4458, 0x07080e));
    }
  },
});

const SHADOW: Art = {
  key: 'stage-die-shadow',
  width: 80,
  height: 80,
  paint: (painter) => painter.disc(0, 0, 40, painter.radial(0, 0, 40, '#000a', '#0008', '#0000')),
};

/** A row of dice about a point. `landed` runs from 0 to 1, and they come in from the left or, at -1, the right. */
export function throwDice(put: Put, faces: number[], at: Point, size: number, landed = 1, from = 1): void {
  const scale = size / SIDE;
  faces.forEach((face, place) => {
    const late = Math.min(place, 3) * 0.06;
    const share = within(landed, late, 0.82 + late);
    if (share === 0) return;
    const left = 1 - easeOut(share);
    const height = Math.abs(Math.cos(share * Math.PI * 2.5)) * (1 - share) ** 1.5 * size * 1.5;
    const x = at.x + (place - (faces.length - 1) / 2) * size * 1.26 - left * size * 1.6 * from;
    const shown = share < 0.7 ? ((face + Math.floor(share * 7) * 5 + place) % 6) + 1 : face;
    const rotation = Math.sin(face * 2.4 + place * 4) * 0.2 - left * 9 * from;
    put(SHADOW, { x: x + size * 0.14, y: at.y + size * 0.2, scale, alpha: share * 2 });
    put(dieOf(shown), { x, y: at.y - height, scale, rotation, alpha: share * 8 });
  });
}
