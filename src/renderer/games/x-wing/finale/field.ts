// The end of a battle that was not about the port: ships come out of the field and pass the viewer.
import type { Side } from '@shared/play';
import { mix } from '../../../client/tween';
import { seeded } from '../../../table/painter';
import { COLOURS } from '../../../table/palette';
import { modelOf } from '../../../table/models';
import { asteroidArt } from '../scene/pieces/asteroid-art';
import type { Reel } from './reel';
import { HULL, MOON, moonArt, paintWake, skyArt, stationArt } from './space';

interface Flyer {
  chassis: string;
  side: Side;
  trim: number | undefined;
  isLarge: boolean;
}

export interface Field {
  /** The winners', or both sides' in a draw. */
  ships: Flyer[];
  isDrawn: boolean;
  hasStation: boolean;
  hasAsteroids: boolean;
}

const MOST_FLYERS = 5;
const ROCKS = 26;

/** The nearer ones are larger, and drift faster. */
function paintRocks(reel: Reel, progress: number): void {
  const luck = seeded(12);
  for (let rock = 0; rock < ROCKS; rock++) {
    const near = (rock / ROCKS) ** 3;
    const [x, y] = [mix(-820, 980, (rock * 0.618) % 1) - progress * mix(20, 190, near), mix(-430, 260, luck())];
    const place = { x, y, scale: mix(0.35, 3.2, near), alpha: mix(0.6, 1.6, near) };
    reel.put(asteroidArt(1 + (rock % 6)), { ...place, rotation: (luck() - 0.5) * (0.6 + progress * 0.5) }, 3);
  }
}

/** A wedge that climbs across the screen, and grows as it comes. `way` is 1 to the right and -1 to the left. */
function paintWedge(reel: Reel, ships: Flyer[], progress: number, way: number, isAlone: boolean): void {
  const { painter } = reel;
  const heading = way > 0 ? -0.3 : Math.PI + 0.3;
  const reach = isAlone ? mix(-760, 620, progress) + 1100 * progress ** 8 : mix(60, 760, progress);
  const scale = mix(2.6, isAlone ? 6 : 4.4, progress);
  painter.at({ x: Math.cos(heading) * reach, y: Math.sin(heading) * reach - 95, rotation: heading, scale }, () =>
    ships.slice(0, MOST_FLYERS).forEach(({ chassis, side, trim, isLarge }, place) => {
      const [rank, wing] = [Math.ceil(place / 2), place % 2 ? -1 : 1];
      const sway = Math.sin(progress * 5 + place * 2) * 1.5;
      painter.at({ x: -rank * 44, y: wing * rank * 33 + sway, scale: (isLarge ? 0.66 : 1) * 0.9 ** rank }, () => {
        paintWake(painter, chassis, COLOURS[side]);
        reel.put(modelOf(chassis, trim), {}, 5);
      });
    }),
  );
}

/** In a draw the two sides part. */
export function paintField(reel: Reel, progress: number, { ships, isDrawn, hasStation, hasAsteroids }: Field): void {
  reel.put(skyArt, {});
  reel.put(moonArt, MOON);
  if (hasStation) reel.put(stationArt, { x: 430, y: -130, scale: 220 / HULL });
  if (hasAsteroids) paintRocks(reel, progress);
  for (const [side, way] of [['rebels', isDrawn ? -1 : 1] as const, ['imperials', isDrawn ? 1 : -1] as const]) {
    const own = ships.filter((ship) => ship.side === side);
    paintWedge(reel, own, progress, way, !isDrawn);
  }
  reel.cover(COLOURS.ink, 1 - progress * 10);
}
