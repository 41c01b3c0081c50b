// The station from afar, the sky behind it, and the ships that pass it.
import { mix } from '../../../client/tween';
import type { Art } from '../../../table/art';
import { enginesOf, modelOf } from '../../../table/models';
import { TURN, seeded, type Corner, type Painter } from '../../../table/painter';
import { blend, css } from '../../../table/palette';
import { SCREEN, type Reel } from './reel';

export const STATION = { x: 120, y: -100 };
export const MOON = { x: -470, y: 30 };
/** The station's radius in its art, and the middle of its dish as a share of that. */
export const HULL = 300;
export const DISH = { x: -0.36, y: -0.4, radius: 0.25 };

const HEADINGS = [2.72, 0.42, 3.02, 0.12];

/** Paints inside a ball of that radius, and then its night side. */
function paintGlobe(painter: Painter, radius: number, paint: () => void): void {
  painter.clipped(
    () => painter.disc(0, 0, radius, null),
    () => {
      paint();
      const night = ['#ffffff26', '#03050a00', '#03050a38', '#03050ab8', '#03050af2', '#03050af8'];
      painter.disc(0, 0, radius + 1, painter.radial(-radius * 0.5, -radius * 0.5, radius * 1.85, ...night));
    },
  );
}

export function paintGiant(painter: Painter, radius: number): void {
  const luck = seeded(4);
  painter.glow(-50, -50, radius * 1.9, 0xff7a3c, 0.9);
  paintGlobe(painter, radius, () => {
    const bands = Array.from({ length: 34 }, () => blend(0x9c2c14, 0xf59a55, luck()));
    painter.disc(0, 0, radius, painter.linear(-radius * 0.3, -radius, radius * 0.3, radius, ...bands));
    painter.at({ rotation: -0.29 }, () => {
      for (let cloud = 0; cloud < 110; cloud++) {
        const [x, y] = [mix(-radius, radius, luck()), mix(-radius, radius, luck())];
        painter.oval(x, y, 25 + luck() * 90, 1.5 + luck() * 5, css(cloud % 2 ? 0xffcf9a : 0x701c0c, 0.16));
      }
    });
  });
}

/** With a wisp of cloud. */
export function paintStars(painter: Painter): void {
  const luck = seeded(1);
  painter.box(SCREEN.x, SCREEN.y, SCREEN.width, SCREEN.height, 0, 0x03050a);
  painter.glow(520, -260, 520, 0x2a4a9c, 0.3);
  painter.glow(-60, 120, 460, 0x4a2a7c, 0.2);
  for (let star = 0; star < 620; star++) {
    const [x, y, size] = [(luck() - 0.5) * SCREEN.width, (luck() - 0.5) * SCREEN.height, luck() ** 5];
    painter.disc(x, y, 0.55 + size * 1.3, css(star % 4 ? 0xdce8ff : 0xffe2bd, 0.3 + luck() * 0.7));
    if (size > 0.85) painter.glow(x, y, 12, 0x9cc4ff, 0.5);
  }
}

export const skyArt: Art = {
  key: 'sky',
  width: SCREEN.width,
  height: SCREEN.height,
  isOpaque: true,
  paint(painter) {
    paintStars(painter);
    painter.at({ x: -640, y: -290 }, () => paintGiant(painter, 300));
  },
};

export const moonArt: Art = {
  key: 'moon',
  width: 110,
  height: 110,
  paint(painter) {
    const luck = seeded(7);
    painter.disc(-2, -2, 48, painter.radial(-2, -2, 48, ...Array<string>(5).fill('#8fe0ff90'), '#8fe0ff00'));
    paintGlobe(painter, 42, () => {
      painter.disc(0, 0, 42, 0x2b7f9e);
      for (let patch = 0; patch < 90; patch++) {
        const [x, y] = [mix(-42, 42, luck()), mix(-42, 42, luck())];
        if (patch < 60) painter.disc(x, y, 3 + luck() * 7, blend(0x2c7a3f, 0x6cba62, luck()));
        else painter.oval(x, y, 5 + luck() * 10, 1 + luck() * 1.5, '#ffffff80');
      }
    });
  },
};

/** A point of the hull, which is tipped a little toward the viewer. */
const onHull = (latitude: number, longitude: number): Corner => [
  Math.cos(latitude) * Math.sin(longitude) * HULL,
  (Math.sin(latitude) + Math.cos(latitude) * Math.cos(longitude) * 0.1) * HULL,
];

function paintPlates(painter: Painter, rows: number, alpha: number): void {
  const [luck, step] = [seeded(rows), Math.PI / rows];
  for (let top = -TURN / 4; top < TURN / 4; top += step)
    for (let left = -TURN / 4; left < TURN / 4;) {
      const right = left + step * (0.8 + luck() * 2.4);
      const corners = [onHull(top, left), onHull(top, right), onHull(top + step, right), onHull(top + step, left)];
      painter.poly(corners, css(blend(0x566176, 0xaab5c6, luck()), alpha), css(0x232a38, alpha * 0.8), 0.9);
      left = right;
    }
}

function paintDish(painter: Painter): void {
  const radius = DISH.radius * HULL;
  painter.at({ x: DISH.x * HULL, y: DISH.y * HULL, rotation: 0.84 }, () => {
    painter.context.scale(0.86, 1);
    painter.disc(0, 0, radius + 5, painter.linear(-radius, 0, radius, 0, 0xd3dbe8, 0x6d788c), 0x2a3140, 1.2);
    painter.disc(0, 0, radius, painter.linear(-radius, 0, radius, 0, 0x232a38, 0x66728a, 0xb9c3d3));
    for (let spoke = 0; spoke < 16; spoke++)
      painter.at({ rotation: (spoke * TURN) / 16 }, () => painter.line(12, 0, radius, 0, '#151a2450'));
    for (const share of [0.4, 0.7]) painter.disc(0, 0, radius * share, null, '#151a2470', 1.2);
    painter.disc(0, 0, 11, 0x1a202c, 0x97a3b8, 1.5);
  });
}

export const stationArt: Art = {
  key: 'station',
  width: HULL * 2 + 4,
  height: HULL * 2 + 4,
  paint(painter) {
    const parallel = (latitude: number) =>
      `M${Array.from({ length: 25 }, (_, step) => onHull(latitude, ((step - 12) * TURN) / 48).join(' ')).join(' ')}`;
    paintGlobe(painter, HULL, () => {
      painter.disc(0, 0, HULL, 0x7b879d);
      paintPlates(painter, 18, 0.9);
      paintPlates(painter, 56, 0.3);
      painter.path(parallel(0.018), null, 0xcfd8e6, 3);
      painter.path(parallel(0), null, 0x10141d, 9);
      paintDish(painter);
    });
    const luck = seeded(3);
    for (let lamp = 0; lamp < 420; lamp++) {
      const latitude = lamp < 70 ? 0 : Math.round(mix(-10, 20, luck())) / 18;
      const [x, y] = onHull(latitude, mix(lamp < 70 ? -1.4 : -0.2, 1.4, luck()));
      painter.box(x, y - 0.6, 1 + luck() * 2.5, 1.2, 0, css(lamp % 3 ? 0xffe2a8 : 0x9cd4ff, 0.25 + luck() * 0.6));
    }
    painter.arc(0, 0, HULL - 0.5, 2.7, 5.1, '#dce8ff80', 1.5);
  },
};

/** The trails of a ship's engines, in its model's units. */
export function paintWake(painter: Painter, ship: string, exhaust: number, length = 110): void {
  const wake = painter.linear(-14, 0, -length, 0, '#ffffffd0', css(exhaust, 0.55), css(exhaust, 0.2), css(exhaust, 0));
  for (const [x, y] of enginesOf(ship)) painter.path(`M${x} ${y - 1.4}v2.8L${-length} ${y * 0.6}Z`, wake);
}

/** Ships come from the station toward the viewer, fanning out and growing, each a little after the last. */
export function paintFlight(reel: Reel, ships: string[], exhaust: number, progress: number): void {
  const { painter } = reel;
  ships.slice(0, HEADINGS.length).forEach((ship, index) => {
    const [share, heading] = [progress * 1.3 - index * 0.09, HEADINGS[index] ?? 0];
    const reach = mix(60, 1350, Math.max(0, share) ** 2.4);
    if (reach > 1350) return;
    const at = { x: STATION.x + Math.cos(heading) * reach, y: STATION.y + 20 + Math.sin(heading) * reach };
    painter.at({ ...at, rotation: heading, scale: reach * 0.0056, alpha: share * 8 }, () => {
      paintWake(painter, ship, exhaust);
      reel.put(modelOf(ship), {}, 5);
    });
  });
}
