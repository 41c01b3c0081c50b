// The game's pictures for the screens round it.
import type { XWingTypes } from '@shared/x-wing/types';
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
import { PORT_ART, trenchArt } from './scene/ground/trench-art';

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

export const posters: Posters<XWingTypes> = {
  backdrop,
  cover,
  /** The winners' ships climb in a wedge: those still flying, or all of them if none is. */
  parade({ ships, seats }, { winner }) {
    const own = ships.filter(({ side, chassis }) => side === winner && chassis !== 'turbolaser');
    const flying = own.filter(({ area }) => area !== 'destroyed');
    const wedge = (flying.length > 0 ? flying : own)
      .slice(0, MOST_PARADED)
      .map((ship, place) => ({ ...ship, trim: trimOf(seats, ship), place }));
    return {
      key: `parade|${wedge.map(({ chassis, trim }) => chassis + trim).join()}`,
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
  },
};
