import { TURN, type Corner } from '../painter';
import {
  EDGE,
  SEAM,
  canopy,
  dome,
  exhaust,
  outline,
  pair,
  plate,
  rounded,
  shadeUnder,
  tube,
  whole,
  type Model,
} from './parts';

const HULL = 0xe4e3de;
const GREY = 0x9aa1ab;
const DARK = 0x4a525f;
const FLAME = 0xff6a86;

export const xwing: Model = {
  base: 40,
  trim: 0xd8402f,
  guns: pair(12, 16.6),
  engines: pair(-17, 4.9),
  paint(painter, trim) {
    painter.mirrored(() => {
      exhaust(painter, [-17, 4.9], 1.4, 7, FLAME);
      // The lower wing shows past the upper, as the foils are open.
      plate(painter, outline('-15 3 -3 3 -6.4 15 -13.4 15'), DARK);
      tube(painter, [-4, 9], 14.4, 0.4, GREY);
      plate(painter, outline('-14.2 2 -1.6 2 -4.8 16.4 -11.4 16.4'), HULL, [0, -0.25]);
      painter.poly(outline('-8.6 8.6 -3.2 8.6 -4.4 14.2 -6.6 14.2 -6.6 11 -8.6 11'), trim);
      for (const y of [11.8, 13, 14.2]) painter.line(-11.4, y, -8, y, trim, 0.65);
      painter.line(-12.8, 8.2, -3, 8.2, SEAM, 0.25);
      painter.line(-9.4, 8.2, -9.4, 11, SEAM, 0.25);
      tube(painter, [-3, 12], 16.6, 0.5, HULL);
      tube(painter, [-12.6, -2], 16.6, 1.1, HULL, 0.8);
      painter.arc(10.4, 16.6, 1.3, TURN / 4, (TURN * 3) / 4, HULL, 0.5);
      shadeUnder(painter, 1.2, (shade) => painter.box(-14, 2.8, 13, 4.2, 1, shade));
      tube(painter, [-17.2, -9], 4.9, 1.45, DARK);
      tube(painter, [-10.4, -0.6], 4.9, 2.2, HULL, 0.7);
      painter.box(-3.4, 2.8, 1.1, 4.2, 0, rounded(painter, 4.9, 2.2, trim));
      painter.box(-1.3, 3.3, 0.7, 3.2, 0.3, EDGE);
    });
    const body = whole(outline('-15.4 2.2 -14 3 -1 3 15 1.5 18.4 1.2 19.6 0.4'));
    painter.poly(body, rounded(painter, 0, 3.2, HULL), EDGE, 0.35);
    painter.poly(whole(outline('15 1.5 18.4 1.2 19.6 0.4')), rounded(painter, 0, 1.6, GREY));
    painter.mirrored(() => painter.poly(outline('0 2.8 14 1.5 14 0.8 0 1.9'), trim));
    for (const x of [7.5, 11]) painter.line(x, -1.2, x, 1.2, SEAM, 0.25);
    canopy(painter, whole(outline('-2.8 1.3 -1.4 1.8 5.4 1')));
    painter.line(0.4, -1.6, 0.4, 1.6, HULL, 0.3);
    painter.box(-14.2, -1.5, 7, 3, 0.4, DARK);
    for (const x of [-13, -11.4, -9.8, -8.4]) painter.line(x, -1.1, x, 1.1, GREY, 0.45);
    dome(painter, -5, 0, 1.5, 0x5a8fe0);
  },
};

export const ywing: Model = {
  base: 40,
  trim: 0xf0b929,
  guns: pair(19.8, 0.9),
  engines: pair(-11.5, 10),
  paint(painter, trim) {
    painter.mirrored(() => {
      exhaust(painter, [-11.5, 10], 2, 12, FLAME);
      for (const y of [7.6, 12.4]) tube(painter, [-19, -8], y, 0.45, HULL);
      tube(painter, [-19.6, -17.6], 10, 3, HULL);
      plate(painter, outline('-9 2 -2 2 -3.2 8 -8 8'), GREY);
      painter.line(-6.6, 2, -6.6, 8, 0xa4683c, 0.55);
      painter.line(-4.6, 2, -4.6, 8, DARK, 0.8);
      tube(painter, [-11.8, -8], 10, 2.3, DARK);
      tube(painter, [-9.4, 5.4], 10, 3, HULL, 3);
      painter.box(-8.6, 7.3, 7, 5.4, 0, rounded(painter, 10, 3, GREY));
      for (const y of [8.6, 10, 11.4]) painter.line(-8.2, y, -2.2, y, SEAM, 0.4);
      painter.box(-0.6, 7.15, 2.2, 5.7, 0, rounded(painter, 10, 3, trim));
      tube(painter, [16, 19.8], 0.9, 0.35, GREY);
    });
    tube(painter, [-12, -1], 0, 3.1, GREY);
    tube(painter, [-1, 8], 0, 2.2, GREY);
    for (const x of [-10.6, -7.6, -4.6]) painter.box(x, -1.9, 2, 3.8, 0.3, DARK);
    painter.path('M-11 -2.4H-2l1.5 1H3M-11 0.8h5l1 1.4h8', null, 0xb9763f, 0.45);
    dome(painter, 4.4, 0, 1.45, 0xd9534a);
    painter.mirrored(() => {
      plate(painter, outline('6.6 0 6.6 4.2 8.2 5.4 12 4.6 18 1.8 18 0'), HULL, [0.1, 0.5]);
      painter.poly(outline('11.6 4.5 17.8 1.7 17.8 0.5 14.6 1.6 11.6 2.8'), trim);
    });
    canopy(painter, whole(outline('8.6 1.7 12 1.7 14.6 1')));
    dome(painter, 8.2, 0, 1.2, GREY);
  },
};

export const awing: Model = {
  base: 40,
  trim: 0xc8352e,
  guns: pair(7, 13.4),
  engines: pair(-16, 6.2),
  paint(painter, trim) {
    painter.mirrored(() => {
      exhaust(painter, [-16, 6.2], 2, 8, 0xffa24d);
      tube(painter, [-2, 7], 13.4, 0.45, HULL);
      plate(painter, outline('-6.4 10 -3 10 -3 13 -6.4 13'), DARK);
      tube(painter, [-8, -1], 13.4, 1.1, GREY, 1);
      tube(painter, [-16.2, -8], 6.2, 2.4, DARK);
      plate(painter, outline('-11 0 -12.4 9.6 -8 11.8 -1 11.2 9 8 17.6 3.8 18 1 14 1 14 0'), HULL, [0.1, 0.35]);
      painter.poly(outline('-4 0 -4 4.6 17.7 2.6 17.8 1.1 13.9 1.1 13.9 0'), trim);
      painter.poly(outline('-7.6 11.5 -1 10.9 3 9.7 -1 9.4 -7.6 9.8'), trim);
      painter.path('M3 4.2V9.6M10 3.4V7.4M-3 5V9.4', null, SEAM, 0.25);
      shadeUnder(painter, 1, (shade) => painter.box(-13, 3.8, 11, 4.8, 2, shade));
      tube(painter, [-13.4, -1.6], 6.2, 2.5, HULL, 2.5);
      plate(painter, outline('-19 7.4 -17.6 5.8 -7 5.7 -9 6.9'), trim, [0, 1]);
    });
    tube(painter, [-11, -4], 0, 2.2, GREY);
    canopy(painter, whole(outline('-6.4 1.2 -5 2.4 -1 2.6 2.4 1.8 4 0.6')));
    painter.line(-3.4, -2.4, -3.4, 2.4, HULL, 0.4);
  },
};

export const yt1300: Model = {
  base: 80,
  trim: 0xb0503c,
  guns: pair(5, 1.2),
  engines: [...pair(-32, 13), [-35, 0]],
  paint(painter, trim) {
    const hub = -6;
    if (painter.isLit) {
      for (const turn of [-0.6, -0.3, 0, 0.3, 0.6])
        painter.glow(hub - 29 * Math.cos(turn), 29 * Math.sin(turn), 12.5, 0x4fc3ff, 0.85);
      painter.arc(hub, 0, 29, TURN * 0.385, TURN * 0.615, 0xd8f6ff, 2.6);
    }
    painter.mirrored(() => {
      plate(painter, outline('8 4.6 37 4.6 37 9 10 23'), 0xd2d2cd, [0.1, 0.25], 0.5);
      painter.path('M20 6.4H35.5M22 15.4L35.5 8.4', null, SEAM, 0.5);
      painter.disc(25, 10, 2, DARK, GREY, 0.6);
      painter.disc(31, 8, 1.3, DARK, GREY, 0.5);
    });
    dome(painter, hub, 0, 28, 0xd2d2cd, 0.6);
    for (let panel = 0; panel < 24; panel++)
      painter.at({ x: hub, rotation: (panel * TURN) / 24 }, () => {
        painter.line(8, 0, 28, 0, SEAM, 0.3);
        const [radius, patch] = [[18.5, 25, 12, 25, 18.5][panel % 5] ?? 0, panel % 3 ? '#4a525f55' : trim];
        if (panel % 4 !== 2) painter.arc(0, 0, radius, 0.03, TURN / 24 - 0.03, patch, panel % 3 ? 5 : 3);
      });
    for (const radius of [15, 22]) painter.disc(hub, 0, radius, null, SEAM, 0.3);
    painter.arc(hub, 0, 25.6, TURN * 0.39, TURN * 0.61, '#2a303c99', 4);
    for (const [x, y] of [[-19, 0], [-25, 0], ...pair(-17.6, 6), ...pair(-23.4, 8.6)] satisfies Corner[])
      painter.disc(x, y, 2.2, 0x232934, GREY, 0.6);
    painter.mirrored(() => {
      shadeUnder(painter, 1.2, (shade) => painter.box(-10, 6, 8, 22, 0, shade));
      plate(painter, outline('-8.6 6 -3.4 6 -2 29.4 -10 29.4'), 0xc2c4c3, [0, 0.3], 0.4);
      painter.box(-7.2, 11, 2.4, 14, 0.4, DARK);
      painter.box(-9, 28, 6, 2.4, 0.6, GREY, EDGE, 0.4);
    });
    shadeUnder(painter, 1.4, (shade) => painter.box(0, -4, 26, 8, 0, shade));
    plate(painter, whole(outline('-1 3 22 4.4 27 3.6')), HULL, [0.2, 0], 0.4);
    painter.box(9, -1.2, 14, 2.4, 0.5, GREY);
    painter.at({ x: -1, y: 7, rotation: 0.98 }, () => tube(painter, [0, 25], 0, 3.1, 0xc2c4c3));
    tube(painter, [9.6, 21], 27.6, 3.7, HULL);
    canopy(painter, outline('21 24.1 26.4 26 26.4 29.2 21 31.1'));
    painter.path('M21 26.4l5.4 0.6M21 28.8l5.4 -0.6M23.6 25v5.2', null, HULL, 0.4);
    dome(painter, hub, 0, 7, GREY, 0.7);
    dome(painter, hub, 0, 3.4, DARK);
    painter.mirrored(() => tube(painter, [-6, 5], 1.2, 0.55, DARK));
    shadeUnder(painter, 2.4, (shade) => painter.disc(6, -14, 4.8, shade));
    dome(painter, 6, -14, 4.8, HULL, 0.8);
    painter.disc(6, -14, 1.1, DARK);
  },
};
