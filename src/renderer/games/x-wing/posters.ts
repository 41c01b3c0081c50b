// The three games' pictures for the screens round them.
import { SIDES, type Result, type Side } from '@shared/play';
import type { XWingTypes } from '@shared/x-wing/types';
import type { View } from '@shared/x-wing/view';
import type { Art } from '../../table/art';
import { modelOf } from '../../table/models';
import type { Painter } from '../../table/painter';
import { COLOURS } from '../../table/palette';
import { FILM, type Place } from '../../ui/film';
import { COVER, PARADE, type Posters } from '../../ui/game-ui';
import { trimOf } from './art';
import { HULL, moonArt, paintGiant, paintStars, paintWake, stationArt } from './finale/space';
import { boltArt, fireArt, flashArt } from './scene/combat/light-art';
import { plateArt } from './scene/ground/plating';
import { spaceArt } from './scene/ground/sky';
import { PORT_ART, trenchArt } from './scene/ground/trench-art';
import { COARSE, asteroidArt } from './scene/pieces/asteroid-art';

const FIRE = { rebels: 0xff3b30, imperials: 0x3dff66 };
const MOST_PARADED = 7;

const show = (painter: Painter, art: Art, place: Place) => painter.at(place, () => art.paint(painter));

interface Flight extends Place {
  /** How long its engines' trails are, in its own units. */
  trail?: number;
  trim?: number | undefined;
  fire?: number;
}

function fly(painter: Painter, ship: string, { trail = 70, trim, fire, ...place }: Flight): void {
  const exhaust = ship.startsWith('tie') ? COLOURS.imperials : 0xff6a55;
  painter.at(place, () => {
    paintWake(painter, ship, exhaust, trail);
    if (fire)
      for (const [x, y] of [
        [44, 7],
        [58, -7],
        [92, 5],
      ] as const)
        show(painter, boltArt(fire), { x, y, scale: 0.36 });
    modelOf(ship, trim).paint(painter);
  });
}

/** The station is where Home's style sheet puts its plain disc. */
const backdrop: Art = {
  key: 'trench-backdrop',
  ...FILM,
  isOpaque: true,
  paint(painter) {
    paintStars(painter);
    painter.at({ x: 600, y: -220 }, () => paintGiant(painter, 300));
    show(painter, moonArt, { x: 215, y: -352, scale: 0.7 });
    show(painter, stationArt, { x: 480, y: 200, scale: 350 / HULL });
    show(painter, fireArt(1), { x: 540, y: 226, scale: 1.3 });
    show(painter, flashArt(0xffa23c), { x: 540, y: 226, scale: 3.4 });
    fly(painter, 'tiefighter', { x: 715, y: 60, rotation: 3.5, scale: 1.5, trail: 50, fire: FIRE.imperials });
    fly(painter, 'tieadvanced', { x: 670, y: 320, rotation: 3.65, scale: 2.3, trail: 55, fire: FIRE.imperials });
    fly(painter, 'ywing', { x: 425, y: -225, rotation: 1.2, scale: 2.1, trail: 110 });
    fly(painter, 'xwing', { x: 205, y: 165, rotation: 0.22, scale: 2.7, trail: 75, fire: FIRE.rebels });
    fly(painter, 'xwing', { x: 235, y: -115, rotation: 0.85, scale: 4.7, trail: 70, fire: FIRE.rebels });
  },
};

const cover: Art = {
  key: 'trench-cover',
  ...COVER,
  isOpaque: true,
  paint(painter) {
    for (let plate = 0; plate < 6; plate++)
      show(painter, plateArt({ width: 120, height: 70 }, plate, false), {
        x: ((plate % 3) - 1) * 120,
        y: plate < 3 ? -85 : 55,
      });
    show(painter, trenchArt({ width: 360, height: 104 }, 1, [-15, 15], []), { y: -16 });
    show(painter, PORT_ART, { x: 140, y: -16, scale: 0.95 });
    fly(painter, 'tiefighter', { x: -150, y: -44, scale: 1 });
    fly(painter, 'tieadvanced', { x: -112, y: -4, rotation: -0.06, scale: 1.25, fire: FIRE.imperials });
    fly(painter, 'xwing', { x: 28, y: -20, rotation: 0.04, scale: 2.1, trail: 50 });
    show(painter, flashArt(COLOURS.port), { x: 100, y: -17, scale: 0.8 });
  },
};

type Rock = [shape: number, x: number, y: number, scale: number];

function strew(painter: Painter, rocks: Rock[], grain?: number): void {
  for (const [shape, x, y, scale] of rocks) show(painter, asteroidArt(shape, grain), { x, y, scale, rotation: x + y });
}

/** Home's menu is at the left, so the ships keep to the right. */
const dogfightBackdrop: Art = {
  key: 'dogfight-backdrop',
  ...FILM,
  isOpaque: true,
  paint(painter) {
    spaceArt(FILM).paint(painter);
    // prettier-ignore
    strew(painter, [[1, 60, -330, 0.8], [2, 730, -40, 0.9], [3, 330, 20, 0.7], [5, -30, 330, 1.2], [4, 420, -380, 1.3], [2, 110, -60, 1.6], [3, 690, -300, 2.6], [6, 520, 280, 3.6]]);
    show(painter, fireArt(1), { x: 560, y: -165, scale: 2 });
    show(painter, flashArt(0xffa23c), { x: 560, y: -165, scale: 4 });
    fly(painter, 'tieinterceptor', { x: 700, y: 110, rotation: 3.3, scale: 2.2, trail: 55, fire: FIRE.imperials });
    fly(painter, 'tiefighter', { x: 505, y: -140, rotation: -0.2, scale: 2, trail: 45 });
    fly(painter, 'awing', { x: 190, y: -230, rotation: 0.2, scale: 2.2, trail: 90, fire: FIRE.rebels });
    fly(painter, 'xwing', { x: 190, y: 160, rotation: -0.72, scale: 4.4, trail: 70, fire: FIRE.rebels });
  },
};

const dogfightCover: Art = {
  key: 'dogfight-cover',
  ...COVER,
  isOpaque: true,
  paint(painter) {
    spaceArt(COVER).paint(painter);
    // prettier-ignore
    strew(painter, [[1, -30, -72, 0.45], [3, 160, 30, 0.6], [2, -150, -58, 0.8], [6, 52, 46, 0.95]], COARSE);
    fly(painter, 'tieinterceptor', { x: 128, y: -52, rotation: 2.95, scale: 1.25, trail: 50, fire: FIRE.imperials });
    fly(painter, 'xwing', { x: -66, y: -6, rotation: -0.2, scale: 1.9, trail: 55, fire: FIRE.rebels });
  },
};

const scenarioBackdrop: Art = {
  key: 'scenario-backdrop',
  ...FILM,
  isOpaque: true,
  paint(painter) {
    spaceArt(FILM).paint(painter);
    show(painter, stationArt, { x: 610, y: -230, scale: 170 / HULL });
    // prettier-ignore
    strew(painter, [[1, 90, -300, 0.8], [4, 740, 90, 1.2], [5, 40, 340, 1.7], [6, 640, 330, 2.6]]);
    fly(painter, 'tiefighter', { x: 560, y: -40, rotation: 2.7, scale: 1.6, trail: 50, fire: FIRE.imperials });
    fly(painter, 'tiefighter', { x: 400, y: -240, rotation: 2.2, scale: 1.3, trail: 50, fire: FIRE.imperials });
    fly(painter, 'yt1300', { x: 270, y: 90, rotation: 2.6, scale: 3.6, trail: 110 });
  },
};

const scenarioCover: Art = {
  key: 'scenario-cover',
  ...COVER,
  isOpaque: true,
  paint(painter) {
    spaceArt(COVER).paint(painter);
    show(painter, stationArt, { x: -128, y: -42, scale: 62 / HULL });
    // prettier-ignore
    strew(painter, [[4, 156, 40, 0.6], [1, 20, -74, 0.4]], COARSE);
    fly(painter, 'tiefighter', { x: -70, y: 26, rotation: -0.2, scale: 0.95, trail: 45, fire: FIRE.imperials });
    fly(painter, 'tiefighter', { x: -52, y: -44, rotation: 0.14, scale: 0.8, trail: 45, fire: FIRE.imperials });
    fly(painter, 'yt1300', { x: 78, y: -18, rotation: -0.2, scale: 1.35, trail: 80 });
  },
};

/** The winners' ships climb in a wedge: those still flying, or all of them if none is. In a draw each side has a wing. */
function parade({ ships, seats }: View, { winner }: Result): Art {
  const paraded = (side: Side) => {
    const own = ships.filter((ship) => ship.side === side);
    const flying = own.filter(({ area }) => area !== 'destroyed');
    return flying.length > 0 ? flying : own;
  };
  const places =
    winner === 'draw'
      ? SIDES.flatMap((side, wing) => paraded(side).map((ship, rank) => ({ ship, place: rank * 2 + wing + 1 })))
      : paraded(winner).map((ship, place) => ({ ship, place }));
  const wedge = places
    .filter(({ place }) => place < MOST_PARADED)
    .map(({ ship, place }) => ({ ...ship, trim: trimOf(seats, ship), place }));
  return {
    key: `parade|${wedge.map(({ chassis, trim, place }) => `${chassis}${trim}@${place}`).join()}`,
    ...PARADE,
    paint(painter) {
      for (const { chassis, base, trim, place } of wedge.toReversed()) {
        const [rank, wing] = [Math.ceil(place / 2), place % 2 ? -1 : 1];
        const scale = (3.3 * 0.76 ** rank) / (base === 'large' ? 1.8 : 1);
        const x = wing * 372 * (1 - 0.71 ** rank);
        fly(painter, chassis, { x, y: rank * 17 - 16, rotation: -Math.PI / 2 + x / 1400, scale, trim, trail: 42 });
      }
    },
  };
}

export const posters: Posters<XWingTypes> = { backdrop, cover, parade };
export const dogfightPosters: Posters<XWingTypes> = { backdrop: dogfightBackdrop, cover: dogfightCover, parade };
export const scenarioPosters: Posters<XWingTypes> = { backdrop: scenarioBackdrop, cover: scenarioCover, parade };
