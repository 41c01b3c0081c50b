// A turbolaser: a tower that stands still, and a head that turns on it.
import type { Art } from '../art';
import { TURN, type Painter } from '../painter';
import { EDGE, SEAM, outline, pair, plate, tube, whole, type Model } from './parts';

const STONE = 0x66738a;

function paintTower(painter: Painter): void {
  for (let side = 0; side < 4; side++)
    painter.at({ rotation: (side * TURN) / 4 }, () => {
      plate(painter, whole(outline('17.6 17.6 20 20')), 0x434d60, [0.5, 0], 0.25);
      plate(painter, whole(outline('12.4 12.4 17.6 17.6')), STONE, [1.1, 0], 0.25);
      for (const y of [-8, 0, 8]) painter.line(12.6, y, 17.4, y * 1.35, SEAM, 0.5);
      for (const y of [-4.6, 4.6]) painter.box(14.6, y - 1.4, 0.8, 2.8, 0, '#ffe2a8cc');
    });
  plate(painter, whole(outline('-12.4 12.4 12.4 12.4')), STONE, [0, 0], 0.25);
  painter.disc(0, 0, 11.2, 0x1c232f, 0x8e9bb1, 0.6);
}

function paintHead(painter: Painter, isArmed: boolean): void {
  const [steel, muzzle] = isArmed ? [0xb4c1d6, 25] : [0x626d80, 15];
  painter.mirrored(() => {
    tube(painter, [4, muzzle], 3.2, 1, steel);
    tube(painter, [muzzle - 3, muzzle], 3.2, 1.4, 0x56627a);
    tube(painter, [4, 12.6], 3.2, 1.7, steel);
    plate(painter, outline('-10 7 -7 9.4 5 9.4 8.6 6.4 6 6 -8 6'), steel, [0, 1]);
  });
  plate(painter, whole(outline('5 6.4 8.6 6.4')), steel, [1, 0]);
  plate(painter, whole(outline('-10 7 -8 6.4')), steel, [-1, 0]);
  plate(painter, whole(outline('-8 6.4 5 6.4')), steel);
  painter.mirrored(() => painter.box(-1, 2, 9.4, 2.4, 0.4, 0x161c27));
  painter.disc(-4.6, 0, 1.7, isArmed ? 0xb6ffc0 : 0x1c232f, EDGE, 0.4);
  if (isArmed) painter.glow(-4.6, 0, 6, 0x3dff66, 0.9);
}

/** With the long shadow of its height. */
export const TOWER: Art = {
  key: 'tower',
  width: 82,
  height: 92,
  paint(painter) {
    const shadow = painter.linear(0, 0, 36, 46, '#03060ca8', '#03060c88', '#03060c30');
    painter.poly(outline('20 -20 36 12 36 44 8 44 -20 20'), shadow);
    paintTower(painter);
  },
};

/** In space, where its shadow has nothing to fall on but its platform. */
export const BARE_TOWER: Art = {
  key: 'tower|bare',
  width: 54,
  height: 54,
  paint(painter) {
    painter.raised(2.4, () => painter.box(-20, -20, 40, 40, 0, STONE));
    paintTower(painter);
  },
};

/** What a tower stands on in space: a deck with four solar wings, and a lamp on each. */
export const PLATFORM: Art = {
  key: 'platform',
  width: 92,
  height: 92,
  paint(painter) {
    for (let side = 0; side < 4; side++)
      painter.at({ rotation: (side * TURN) / 4 }, () => {
        tube(painter, [24, 41], 0, 1.3, STONE);
        painter.mirrored(() => {
          plate(painter, outline('31 2 39 2 39 11 31 14'), 0x1c2a48, [0, 0], 0.25);
          for (const y of [5, 8, 11]) painter.line(31, y, 39, y * 0.85, '#6f8fc850', 0.4);
        });
        plate(painter, whole(outline('24 14 28 16')), 0x434d60, [0.9, 0], 0.25);
        plate(painter, outline('24 14 28 16 16 28 14 24'), 0x434d60, [0.65, 0.65], 0.25);
        painter.glow(41, 0, 5, 0xff6a55);
      });
    plate(painter, whole(outline('-24 14 -14 24 14 24 24 14')), 0x394254, [0, 0], 0.25);
  },
};

/** A silent head has its barrels drawn in and its lamp out. */
export const towerHead = (isArmed: boolean): Art => ({
  key: `tower-head|${isArmed}`,
  width: 52,
  height: 22,
  paint: (painter) => paintHead(painter, isArmed),
});

export const turbolaser: Model = {
  base: 40,
  trim: STONE,
  guns: pair(25, 3.2),
  engines: [],
  paint(painter) {
    painter.at({ scale: 0.94 }, () => {
      paintTower(painter);
      paintHead(painter, true);
    });
  },
};
