import { LINE, SHOULDERS, darker, face, form, neck, pair, pairOfStrokes, standing, strokes } from './brush';
import type { Likeness } from './brush';

const [FAIR, TANNED] = [0xf2c29e, 0xe2a97f];
const [WHITE, FLIGHT_SUIT, LEATHER] = [0xe9edf2, 0xf0701e, 0x1d1f28];

export const luke: Likeness = {
  head(painter) {
    painter.oval(0, -8, 22, 22, 0x2a2024);
    face(painter, 'M-16-22H16V-2Q15 10 6 16Q0 19-6 16Q-15 10-16-2Z', FAIR, 0x3f86c8);
    pairOfStrokes(painter, 'M3-11.5Q7-14 12-12', 0x8a6030, 1.5);
    strokes(painter, 'M-5 8.4Q0 10.2 5.4 8', 0x9a4a3c, 1.2);
    strokes(painter, 'M-2.4 11.6Q0 12.4 2.6 11.5', '#9a4a3c70', 1);
    const visor = painter.linear(0, -18, 0, 0, '#ff9a10d8', '#ffc22878', '#ffd84a70');
    painter.path('M-18-18H18V-6Q17-.5 9-.5Q4-.5 2-4.5H-2Q-4-.5-9-.5Q-17-.5-18-6Z', visor, '#a85a08', 0.6);
    painter.path('M-15-15H-11L-14-3-16-5Z', '#ffffff90');
    const shell =
      'M-25 6Q-29-6-26-20Q-22-40 0-40Q22-40 26-20Q29-6 25 6Q22 13 15 12L17-4V-15Q0-19-17-15V-4L-15 12Q-22 13-25 6Z';
    form(painter, shell, WHITE, 28, 0.9);
    painter.path('M-5.5-17.5V-41Q0-43 5.5-41V-17.5Z', 0xf8fafc, LINE, 0.6);
    pair(painter, 'M1.4-18V-41.5L4-41V-18Z', 0xd8322c, null);
    painter.mirrored(() => {
      painter.at({ x: 14, y: -26, rotation: 0.3 }, () => {
        painter.oval(0, 0, 4.4, 5, 0xd8322c);
        painter.path('M0-3.4 2.4 2.6 0 1-2.4 2.6Z', WHITE);
      });
      painter.oval(22.6, -2, 3, 6.5, 0xf0c23c, LINE, 0.6);
      strokes(painter, 'M21-5H24.5M21-2H25M21 1H24.5', 0x3a3020, 0.9);
    }, 'x');
    strokes(painter, 'M-21-17Q0-22 21-17', '#59637a90', 0.8);
    strokes(painter, 'M-15 11Q-10 20 0 19.4Q10 20 15 11', 0x3a3f4c, 2);
  },
  shoulders(painter) {
    neck(painter, FAIR);
    form(painter, SHOULDERS, FLIGHT_SUIT, 44);
    form(painter, 'M-21 27-12 25Q0 35 12 25L21 27 24 54H-24Z', WHITE, 28);
    pairOfStrokes(painter, 'M14 30 16 52M18 29 20 52', '#59637a70');
    form(painter, 'M-13 19Q0 28 13 19L15 26Q0 37-15 26Z', darker(FLIGHT_SUIT, 0.15), 16);
    painter.box(-10, 36, 20, 15, 2, 0x6b7484, LINE, 0.7);
    [0xe8402c, 0xf8fafc, 0x4aa8ff].forEach((key, place) => painter.box(place * 5.5 - 7.5, 38.5, 4, 4, 1, key));
  },
  body(painter) {
    standing(painter, { top: WHITE, sleeves: FLIGHT_SUIT, legs: FLIGHT_SUIT, boots: LEATHER, hands: LEATHER });
    painter.box(-13, 8, 26, 9, 1, FLIGHT_SUIT);
    painter.box(-13, 7, 26, 3.5, 1, 0x4a5160);
    pairOfStrokes(painter, 'M4 11Q3 27 12 25', 0xaab2c0, 1.6);
    painter.box(-6, -9, 12, 10, 1.5, 0x6b7484, LINE, 0.6);
    painter.box(-4, -7, 3, 3, 0, 0xe8402c);
    painter.box(1, -7, 3, 3, 0, 0x4aa8ff);
    strokes(painter, 'M-21 22-22.5 11', 0xc8d0dc, 2.8);
    strokes(painter, 'M-22.5 11-29-36', '#3c9cff90', 5);
    strokes(painter, 'M-22.5 11-29-36', 0xe6f6ff, 2.2);
  },
};

const LEIAS_HAIR = 0x55301c;

export const leia: Likeness = {
  head(painter) {
    for (const x of [-23, 23]) {
      const bun = painter.radial(x - 4, -11, 19, 0x94603a, LEIAS_HAIR, 0x24120c);
      painter.oval(x, -6, 11.5, 14.5, bun, LINE, 0.7);
      painter.at({ x, y: -6 }, () => {
        const coil = 'M0 1Q-3-1 0-4Q5-4 4.5 2Q3 8-3 6Q-8 2-6-5Q-2-12 5-8Q10-3 8 5Q5 12-2 11';
        strokes(painter, coil, 0x24120c, 1.2);
        painter.at({ x: -1, y: -1 }, () => strokes(painter, coil, '#c8905870', 0.7));
      });
    }
    face(painter, 'M-15.5-26H15.5V-4Q15 8 5 15Q0 18-5 15Q-15 8-15.5-4Z', 0xf8d2b6, 0x6a3c1c);
    pairOfStrokes(painter, 'M3.4-12.2Q8-15 12.4-12M11.2-6.8 12.6-8.2', 0x3a2014, 1.1);
    painter.path('M-5 8.4Q-2 6 0 7.2Q2 6 5 8.4Q0 13.4-5 8.4', 0xc4424c);
    strokes(painter, 'M-5 8.4Q0 9.6 5 8.4', 0x6e1c26, 0.6);
    form(painter, 'M0-25Q-5-16-16.5-11Q-22-20-17-29Q-11-37 0-36Q11-37 17-29Q22-20 16.5-11Q5-16 0-25Z', LEIAS_HAIR);
    pairOfStrokes(painter, 'M2-32Q11-31 16-21M2-28Q7-21 15-16', '#c8905860');
    strokes(painter, 'M0-35.5V-25', 0x24120c);
  },
  shoulders(painter) {
    form(painter, 'M-30 33Q-29 15-12 14H12Q29 15 30 33Z', 0xc4cada, 30);
    neck(painter, 0xf8d2b6);
    form(painter, 'M-41 54Q-40 33-21 29L-9 24H9L21 29Q40 33 41 54Z', 0xf4f6fa, 44);
    form(painter, 'M-9 19Q0 23 9 19L10 28Q0 33-10 28Z', 0xf4f6fa, 12);
    pairOfStrokes(painter, 'M11 32Q15 42 13 52M22 32Q27 42 27 52M3 35 4 52', '#7c88a860', 1);
  },
  body(painter) {
    pair(painter, 'M17 16Q22 14 22 19Q21 24 18 23Z', 0xf8d2b6);
    pair(painter, 'M9-18Q16-18 18-9L26 19Q20 15 14 17L10-4Z', 0xf4f6fa);
    form(painter, 'M-12-17Q0-23 12-17L9 5Q16 30 19 58H-19Q-16 30-9 5Z', 0xf4f6fa, 20);
    pairOfStrokes(painter, 'M3 12 5 57M7 12 12 57', '#7c88a870');
    painter.path('M-10 3Q0 6 10 3V8Q0 12-10 8Z', 0x98a2b6, LINE, 0.5);
    for (const x of [-6, 0, 6]) painter.disc(x, 7, 1.6, 0xffffff);
  },
};

export const han: Likeness = {
  head(painter) {
    painter.path('M-19 4Q-24-14-18-26H18Q24-14 19 4L10 10H-10Z', 0x33200f);
    pair(painter, 'M15-8Q20-11 20-5Q19 2 15 3Z', TANNED);
    face(painter, 'M-16-26H16V-1Q15 9 8 15.5Q0 19.5-8 15.5Q-15 9-16-1Z', TANNED, 0x5c6a3a);
    strokes(painter, 'M-12.4-11Q-8-13.2-3-11M3-11.8Q8-15.6 12.4-12.4', 0x3e2512, 1.8);
    strokes(painter, 'M-5 9.2Q2 10.4 7 6.8', 0x7e3a2c, 1.3);
    strokes(painter, 'M6.6 5Q8.4 6.4 8.2 8.4M-2 12.4Q1 13.2 3.6 12M-4 15.4-1 14.6', '#7e3a2c80');
    const hair =
      'M-17-3Q-23-16-20-26Q-16-38-3-38Q8-41 16-34Q24-28 21-15L17-3 15-14Q13-19 8-23Q3-16-7-16L-4-20Q-9-16-15-15Z';
    form(painter, hair, 0x66401f);
    strokes(painter, 'M7-28Q-2-22-13-21M6-32Q-6-32-16-24M3-35Q-6-37-13-32M10-29Q16-25 18-17', '#c8905880', 1);
    strokes(painter, 'M8-23Q10-30 8-36', 0x2a180a);
  },
  shoulders(painter) {
    form(painter, SHOULDERS, 0xeee2c6, 44);
    neck(painter, TANNED);
    pair(painter, 'M8 18 13 22 11 31 0 42V38L7 26Z', 0xf8f0dc);
    pair(painter, 'M14 22 31 28Q28 40 33 54H11Q11 36 14 22Z', 0x232634);
    pairOfStrokes(painter, 'M16 37H26V45H16ZM16 39.5H26', 0x565c74, 0.7);
  },
  body(painter) {
    standing(painter, { top: 0xeee2c6, legs: 0x2c3c66, boots: LEATHER, hands: TANNED });
    painter.path('M-4-20 0-9 4-20Z', TANNED);
    pair(painter, 'M6-20 14.5-17 13 6H5Z', 0x232634);
    painter.box(-13, 9, 26, 8, 0, 0x2c3c66);
    strokes(painter, 'M-12 9H12M12 11-13 18V27', 0x80502a, 3);
    painter.box(-2, 7.2, 4, 3.6, 0, 0xd0d6e0);
    pairOfStrokes(painter, 'M11.6 21 13 38', 0xd8322c, 1);
    painter.path('M-24 14H-19V24L-22 27V37H-24.5V27L-26 22Z', 0x3c4250, LINE, 0.6);
  },
};
