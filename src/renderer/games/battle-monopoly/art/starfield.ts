// The night that the board lies on.
import type { Art } from '../../../table/art';
import { seeded } from '../../../table/painter';
import { stars } from './terrain';

export const NIGHT = 0x080c17;
export const PATCH = 192;

/** Patches join in any order. */
export const starsOf = (seed: number): Art => ({
  key: `stars|${seed}`,
  width: PATCH + 2,
  height: PATCH + 2,
  isOpaque: true,
  paint(painter) {
    painter.box(-PATCH, -PATCH, PATCH * 2, PATCH * 2, 0, NIGHT);
    const vista = { painter, reach: PATCH / 2, pixel: 1, random: seeded(seed) };
    painter.at({ y: -PATCH / 2, alpha: 0.6 }, () => stars(vista, PATCH));
  },
});
