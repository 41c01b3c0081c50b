import type { Corner, Painter } from '../painter';
import { EDGE, SEAM, canopy, dome, exhaust, lit, outline, pair, pixel, plate, rounded, shadeUnder } from './parts';
import { tube, whole, type Model } from './parts';

const STEEL = 0xb4c3d9;
const FRAME = 0xcbd7e8;
const SOLAR = 0x222b3c;
const FLAME = 0xff4a3c;

/** A solar panel in its frame, with a spar from the hub to each corner. */
function panel(painter: Painter, corners: Corner[], [x, y]: Corner, trim: number): void {
  plate(painter, corners, SOLAR, [0, -0.22], 0);
  painter.clipped(
    () => painter.poly(corners, null),
    () => {
      for (let rib = -19; rib < 20; rib += 1.3) painter.line(rib, y - 7, rib, y + 7, '#8fb0e01f', 0.4);
    },
  );
  for (const corner of corners) painter.line(x, y, ...corner, lit(FRAME, -0.25), 0.45);
  painter.with({ lineJoin: 'round' }, () => {
    painter.poly(corners, null, EDGE, 1.4);
    painter.poly(corners, null, FRAME, Math.max(0.8, pixel(painter) * 0.9));
  });
  painter.oval(x, y, 2.6, 1.3, trim, EDGE, 0.3);
}

/** The ball that every TIE is flown from. Its window and its guns show which way it faces. */
function cockpit(painter: Painter, x: number): void {
  painter.mirrored(() => {
    tube(painter, [x + 4, x + 9.4], 2.3, 0.55, 0x56627a);
    painter.glow(x + 9.4, 2.3, 2.6, 0x5dff7a, 1);
  });
  shadeUnder(painter, 1.6, (shade) => painter.disc(x, 0, 6.2, shade));
  dome(painter, x, 0, 6.2, STEEL);
  painter.disc(x - 1.4, 0, 2.7, '#ffffff22', '#1c2637aa', 0.4);
  for (const y of [-1.2, 0, 1.2]) painter.line(x - 2.6, y, x - 0.2, y, '#1c2637cc', 0.45);
  painter.oval(x + 4.3, 0, 2.1, 4, painter.radial(x + 4.6, -1, 4, 0x6fb6e8, 0x0b1522), FRAME, 0.5);
  painter.path(`M${x + 2.8} -2.6l3 5.2M${x + 2.8} 2.6l3 -5.2M${x + 2.2} 0h4.2`, null, FRAME, 0.25);
}

function pylon(painter: Painter, x: number, reach: number): void {
  plate(painter, outline(`${x} 4 ${x + 3.2} 4 ${x + 1.4} 9 ${x + 2.2} ${reach} ${x} ${reach}`), STEEL, [1, 0]);
  plate(painter, outline(`${x} 4 ${x - 3.2} 4 ${x - 1.4} 9 ${x - 2.2} ${reach} ${x} ${reach}`), STEEL, [-1, 0]);
}

export const tiefighter: Model = {
  base: 40,
  trim: STEEL,
  guns: pair(9.4, 2.3),
  engines: pair(-5.6, 2.2),
  paint(painter, trim) {
    painter.mirrored(() => {
      exhaust(painter, [-5.4, 2.2], 1.1, 15, FLAME);
      pylon(painter, 0, 12);
      panel(painter, outline('-15.5 14 -8 10.6 8 10.6 15.5 14 8 17.4 -8 17.4'), [0, 14], trim);
    });
    cockpit(painter, 0);
  },
};

export const tieadvanced: Model = {
  base: 40,
  trim: STEEL,
  guns: pair(12.4, 2.3),
  engines: pair(-15, 2.4),
  paint(painter, trim) {
    painter.mirrored(() => {
      exhaust(painter, [-14.6, 2.4], 1.2, 9, FLAME);
      plate(painter, outline('-15.4 0 -14.6 4.4 -8 7 -5 11 5 11 5.6 0'), 0x8b9bb5, [-0.15, 0.4]);
      painter.path('M-13 3.6L-7 5.6H-2M-3.4 7V11M2.6 6V11', null, SEAM, 0.5);
      panel(painter, outline('-18.6 11.6 -13 17 8 17 15.6 11.6 10 9.8 -14.6 9.8'), [-1, 14.4], trim);
      painter.line(-16, 14, 12, 14, FRAME, 0.6);
    });
    tube(painter, [-14.6, -1], 0, 2.3, STEEL);
    for (const x of [-12.6, -10.6, -8.6]) painter.line(x, -1.6, x, 1.6, SEAM, 0.7);
    cockpit(painter, 3);
  },
};

export const tieinterceptor: Model = {
  base: 40,
  trim: 0xc8352e,
  guns: [...pair(19.4, 9), ...pair(17, 15.6)],
  engines: pair(-10.6, 2.2),
  paint(painter, trim) {
    painter.mirrored(() => {
      exhaust(painter, [-10.4, 2.2], 1.1, 13, FLAME);
      pylon(painter, -5, 11);
      panel(painter, outline('-16.6 13 -12.6 9 18.6 9 1 12 1 13.6 16 15.6 -11.6 17.4'), [-5, 13], trim);
      painter.poly(outline('6 9.5 12 9.5 6 10.7'), trim);
      painter.glow(18.6, 9, 2.2, 0x5dff7a, 1);
      painter.glow(16, 15.6, 2.2, 0x5dff7a, 1);
    });
    cockpit(painter, -5);
  },
};

export const firespray31: Model = {
  base: 80,
  trim: 0x93392f,
  guns: pair(38, 5),
  engines: [...pair(-33, 8), [-36, 0]],
  paint(painter, trim) {
    const green = 0x6f9682;
    exhaust(painter, [-35, 0], 3.4, 12, 0xffb14d);
    painter.mirrored(() => {
      exhaust(painter, [-32, 9], 2.8, 12, 0xffb14d);
      for (const x of [-21, -13]) plate(painter, outline(`${x} 16 ${x + 2.4} 16 ${x + 2.4} 27 ${x} 27`), 0x59626f);
      plate(painter, outline('-30 25 -4 25 1 28 -8 34.6 -26 34.6 -31 30'), 0xb9bdb4, [0, 0.3], 0.5);
      painter.poly(outline('-26 30.6 -3.4 30.6 -8.2 34.2 -25.8 34.2'), 0xd9a93a);
      painter.path('M-22 25v9.6M-11 25v9.6M-29 27.6H-3', null, SEAM, 0.4);
      tube(painter, [27, 38], 5, 0.7, STEEL);
      tube(painter, [24, 31], 5, 1.6, 0x59626f, 1);
    });
    const skirt = 'M-36 0C-36 -14 -26 -21 -15 -21C-3 -21 4 -14 10 -8V8C4 14 -3 21 -15 21C-26 21 -36 14 -36 0';
    painter.path(skirt, rounded(painter, 0, 22, trim), EDGE, 0.6);
    painter.mirrored(() => {
      painter.path('M-33 9l6 -2M-25 18l3 -6M-13 21v-8M-2 17l-3 -6', null, SEAM, 0.5);
      painter.path('M-29 12l3 -1l2 3l-3 1zM-10 16l5 -1l-1 2.4l-3 0.6z', '#c9c4b699');
    });
    const body =
      'M-30 0C-30 -9 -22 -13 -14 -13C-2 -13 8 -7 18 -5L33 -3.4L35 0L33 3.4L18 5C8 7 -2 13 -14 13C-22 13 -30 9 -30 0';
    shadeUnder(painter, 2.2, (shade) => painter.path(body, shade));
    painter.path(body, rounded(painter, 0, 13, green), EDGE, 0.5);
    painter.poly(whole(outline('1 3 30 1.6')), rounded(painter, 0, 3, 0xb9bdb4), EDGE, 0.3);
    painter.path('M6 -8.4V8.4M14 -5.6V5.6M22 -4.4V4.4M28 -3.8V3.8', null, SEAM, 0.45);
    canopy(painter, whole(outline('-24 2.4 -21.6 5.6 -16 7 -9 6 -3 3.4 -1.4 1')));
    painter.path('M-17 -6.8V6.8', null, 0xb9bdb4, 0.6);
  },
};

export const destroyer: Model = {
  base: 40,
  trim: 0x66748c,
  guns: pair(-4, 6),
  engines: [...pair(-17, 5), [-18, 0]],
  paint(painter, trim) {
    for (const engine of destroyer.engines) exhaust(painter, engine, 1.7, 6, 0x4fc3ff);
    painter.mirrored(() => {
      plate(painter, outline('20 0 -16 12.6 -18.4 0'), 0xc5cedb, [0, 0.6]);
      painter.poly(outline('12 2.1 -15.9 11.8 -16.2 10.2'), trim);
      painter.path('M8 0v4M1 0v6.4M-6 3v6M-12 5v6', null, SEAM, 0.2);
      plate(painter, outline('5 0 3 1.6 -14 6.2 -16.4 0'), 0xd5dce6, [0, 0.5], 0.25);
      plate(painter, outline('-3 0 -4 1.8 -13 3.6 -15 0'), 0xe6ebf2, [0, 0.4], 0.25);
    });
    shadeUnder(painter, 1.6, (shade) => painter.box(-14, -5, 2.6, 10, 0, shade));
    plate(painter, whole(outline('-14 5 -11.8 5 -11 1.4')), 0xf0f3f8);
    painter.mirrored(() => dome(painter, -12.8, 3.4, 1, FRAME));
  },
};
