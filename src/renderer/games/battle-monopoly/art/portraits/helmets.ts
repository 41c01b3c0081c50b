import { LINE, SHOULDERS, form, pair, pairOfStrokes, standing, strokes, type Likeness } from './brush';
import type { Painter } from '../../../../table/painter';

const [BLACK, STEEL] = [0x171a24, 0xaab4c6];

function chestBox(painter: Painter): void {
  painter.box(-9, 0, 18, 14, 1.5, 0x0a0b10, 0x6a748c, 0.7);
  [0xff3c30, 0x4aa8ff, 0x5fe08a].forEach((key, place) => painter.box(place * 5 - 6.8, 2.4, 3.6, 3.6, 0.6, key));
  strokes(painter, 'M-6 8.5V12M-2 8.5V12M2 8.5V12M6 8.5V12', STEEL, 1.4);
}

export const vader: Likeness = {
  head(painter) {
    const helmet = 'M0-41Q20-41 22-19Q26-2 35 17Q20 24 0 20Q-20 24-35 17Q-26-2-22-19Q-20-41 0-41Z';
    painter.path(helmet, painter.radial(-12, -28, 52, 0x66708c, 0x1e2230, 0x0c0d14, 0x05060a), 0x8894b4, 0.7);
    painter.path('M0-13Q10-20 18-14Q22 2 28 18Q0 24-28 18Q-22 2-18-14Q-10-20 0-13Z', 0x020205);
    form(painter, 'M0-12Q9-18 15-12L17 2 10 17 0 21-10 17-17 2-15-12Q-9-18 0-12Z', 0x262b3a, 18);
    pair(painter, 'M4-1 16.4 0 10.5 12Z', 0x4c5570, null);
    painter.mirrored(() => {
      const lens = painter.linear(0, -13, 0, -2, 0x030306, 0x0c0508, 0x5a1418);
      painter.path('M2.6-8Q7-14.5 13.5-11.5Q16-7 13.5-3.4Q7-1.5 2.6-5Z', lens, 0x6c7896, 0.6);
      painter.disc(10.6, 16, 1.5, STEEL);
    }, 'x');
    strokes(painter, 'M-12.4-9.4Q-10-11.4-7.4-10.4M6-8.6Q7.4-10.6 9.6-10.8', '#ffffffb0', 0.9);
    painter.path('M0 1.5 9.5 15.5H-9.5Z', 0x030306, STEEL, 0.9);
    strokes(painter, 'M0 5V15M-2.8 8V15M2.8 8V15M-5.4 12V15M5.4 12V15', 0x8a94aa, 0.9);
    painter.path('M-2-10H2L3 1Q0-1-3 1Z', 0x596280);
    painter.oval(0, 1, 2.4, 1.6, STEEL);
    painter.path('M-2-41H2L1.6-13H-1.6Z', painter.linear(-2, 0, 2, 0, 0x8894b4, 0x0c0d14));
    pairOfStrokes(painter, 'M0-13Q10-20.5 18.5-14.5Q23 2 30 18', 0x7c88a8, 1.1);
    strokes(painter, 'M-17-24Q-15-34-7-37', '#ffffffc0', 1.8);
  },
  shoulders(painter) {
    form(painter, 'M-48 54Q-46 28-22 22L-10 14H10L22 22Q46 28 48 54Z', BLACK, 46, 0.16);
    form(painter, 'M-27 25-12 19H12L27 25 22 36Q0 31-22 36Z', 0x3c4358, 28);
    pairOfStrokes(painter, 'M7 22 8 33M17 23 17 34', 0x0a0b10, 3);
    strokes(painter, 'M-12 24Q0 31 12 24', STEEL, 0.9);
    painter.at({ y: 36 }, () => chestBox(painter));
  },
  body(painter) {
    painter.path(
      'M-16-19H16Q27 14 30 57H-30Q-27 14-16-19Z',
      painter.linear(-30, 0, 30, 0, 0x30364a, 0x05060a, 0x0c0d14),
      0x7c88a8,
      0.7,
    );
    standing(painter, { top: 0x232838, legs: 0x232838, boots: 0x30364a, hands: BLACK });
    form(painter, 'M-17-17Q0-24 17-17L14-10H-14Z', 0x4c5570, 18);
    painter.at({ y: -8, scale: 0.78 }, () => chestBox(painter));
    painter.box(-12, 8, 24, 4.5, 1, 0x0a0b10, STEEL, 0.6);
    strokes(painter, 'M21 22 22.5 11', STEEL, 2.8);
    strokes(painter, 'M22.5 11 29-36', '#ff2a2aa0', 5);
    strokes(painter, 'M22.5 11 29-36', 0xffe2dc, 2.2);
  },
};

const [GREEN, MAROON, OCHRE, CLOTH] = [0x5c8462, 0x962e28, 0xe0a42c, 0x8892a0];

export const boba: Likeness = {
  head(painter) {
    strokes(painter, 'M-23.5-8V-38', 0x9aa4b4, 1.8);
    painter.box(-25, -42, 11, 4.6, 1, 0x2c3242, STEEL, 0.6);
    pair(painter, 'M20-15H25V6L20 10Z', 0xb8a060);
    form(painter, 'M0-37Q21-37 21.5-14L22.5 16Q12 21 0 21Q-12 21-22.5 16L-21.5-14Q-21-37 0-37Z', GREEN, 24, 0.45);
    pair(painter, 'M7 0 20-2 21 14 8 18Z', 0x2c4a38);
    pair(painter, 'M13 9 20.6 1 21 14 11 17Z', GREEN, null);
    form(painter, 'M-21.5-16Q0-19 21.5-16V-3L8 0 7 20.4Q0 21.6-7 20.4L-8 0-21.5-3Z', MAROON, 24);
    const visor = painter.linear(-14, -14, 8, 10, 0x3a4458, 0x07080e, 0x07080e);
    painter.path('M-18.5-12.4Q0-14.5 18.5-12.4V-6.4L4-3.6 3 20.8H-3L-4-3.6-18.5-6.4Z', visor);
    strokes(painter, 'M-16-10.6-6-11.4', '#ffffff90', 0.9);
    strokes(painter, 'M9-23V-19.5M11.5-23V-19.4M14-22.6V-19.2M16.5-22.4V-19', OCHRE, 1.3);
    painter.path('M-2.4-24H2.4L0-20Z', MAROON);
    painter.oval(8, -29.5, 3.2, 2.4, painter.linear(5, -32, 11, -27, 0x24382a, 0xc8d0d0));
    painter.path('M-15-22l4-2 1 2-3 2ZM-19 8l3-1v3ZM13-15l4 .5-2 1.5Z', 0xc4ccd0);
    strokes(painter, 'M-16-26Q-13-32-6-34', '#ffffff80', 1.6);
  },
  shoulders(painter) {
    painter.path('M28 30V4L31.5-6 35 4V32Z', painter.linear(28, 0, 35, 0, 0xb8c0ce, 0x3c4458), LINE, 0.6);
    painter.box(28, 4, 7, 4, 0, MAROON);
    form(painter, SHOULDERS, CLOTH, 44);
    painter.box(-11, 16, 22, 12, 3, 0x2c3242);
    pair(painter, 'M0 30 12 25 22 28 20 33H0ZM2 35.5H22L24 54H5Z', GREEN);
    pair(painter, 'M26 27Q44 31 46 50L30 46Z', OCHRE);
    painter.box(9, 39, 8, 2, 0, 0xff4a3a);
    strokes(painter, 'M-25 28Q-28 38-25 50', 0x7a4a24, 2.4);
  },
  body(painter) {
    painter.path('M10-18H20L28 28 14 24Z', 0x6a6038, LINE, 0.6);
    painter.path('M18-16V-36L20.5-44 23-36V-14Z', STEEL, LINE, 0.6);
    standing(painter, { top: CLOTH, legs: CLOTH, boots: 0x4a5160, hands: 0x4a5160 });
    pair(painter, 'M1-15H12L11-3H1ZM0-1H9V6H0ZM0 12H6L0 23Z', GREEN);
    pair(painter, 'M12-19Q21-18 22-8L15-8ZM4.5 32H13.5V40H4.5Z', OCHRE);
    pair(painter, 'M17 4H25L24.4 14H17.4Z', MAROON);
    painter.box(-13, 7, 26, 5.5, 1, 0x7a4a24, LINE, 0.6);
  },
};

const ARMOUR = 0xf0f3f8;

export const stormtrooper: Likeness = {
  head(painter) {
    const shell =
      'M0-38Q21-38 22-15L23-1Q29 6 26 14Q22 21 11 21Q0 25-11 21Q-22 21-26 14Q-29 6-23-1L-22-15Q-21-38 0-38Z';
    form(painter, shell, ARMOUR, 29, 1);
    strokes(painter, 'M-21.6-15.5Q0-19 21.6-15.5', 0x0c0d14, 2.8);
    painter.mirrored(() => {
      const lens = painter.linear(0, -13, 0, -3, 0x05060a, 0x1c3430);
      painter.path('M2.4-12.4Q10-14.4 17.4-12.4Q17.4-5 13-3.4Q6-5 2.4-10Z', lens);
      painter.path('M14-1.4 19-4 19.4 2 15.4 4Z', 0x8c98ae, LINE, 0.5);
      painter.path('M15-29 19-22 15.5-21 12.5-27Z', 0x9aa6ba);
      strokes(painter, 'M23-1Q14 6 11.5 13', '#59637ab0', 1);
      strokes(painter, 'M18 8 19.5 11M20.4 6.4 22 9.4M22.8 5 24.4 8', 0x3c78d8, 1);
      painter.disc(10.4, 17, 3.4, 0x14161e, 0x9aa6ba, 1);
    }, 'x');
    painter.path('M0-1.4Q6 1 12 8.4Q6 5.4 0 4.4Q-6 5.4-12 8.4Q-6 1 0-1.4Z', 0x14161e);
    pairOfStrokes(painter, 'M1.2 0V4.4M4 1.4V5M6.8 3.4V6', 0x9aa6ba, 0.7);
    painter.path('M-3.4 11.5H3.4L5.4 21.5H-5.4Z', 0x14161e);
    strokes(painter, 'M-2 13-2.6 21M0 13V21M2 13 2.6 21', 0x6a748c, 0.6);
    strokes(painter, 'M-14.4-10.8-9-11.4', '#ffffff90', 0.9);
  },
  shoulders(painter) {
    painter.path(SHOULDERS, 0x14161e);
    painter.box(-12, 14, 24, 16, 0, 0x14161e);
    form(painter, 'M-23 27-14 25Q0 36 14 25L23 27 26 54H-26Z', ARMOUR, 30, 1);
    pair(painter, 'M27 27Q46 30 47 54H30Z', ARMOUR);
    pairOfStrokes(painter, 'M0 35V44Q10 48 22 43', '#59637a80');
  },
  body(painter) {
    standing(painter, { top: ARMOUR, legs: ARMOUR, boots: ARMOUR, hands: 0x14161e });
    pairOfStrokes(painter, 'M5 37H13M17.5 1 24 0M13-16 13.5-7M2 22 11 16M5 52H13.5', 0x14161e, 2);
    strokes(painter, 'M-11.5-1Q0-6 11.5-1', 0x14161e, 2.2);
    painter.box(-13, 8, 26, 5, 1, 0xd0d6e2, LINE, 0.7);
    strokes(painter, 'M-22 18 10 3', 0x14161e, 3.4);
    strokes(painter, 'M10 3 17-.4M-8 11-6 17M-9 8-1 4.4', 0x14161e, 1.8);
  },
};
