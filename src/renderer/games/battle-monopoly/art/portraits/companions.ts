import { seeded, type Painter } from '../../../../table/painter';
import { LINE, eyes, form, pair, pairOfStrokes, standing, strokes, type Likeness } from './brush';

const FUR = 0x8a5a2e;

/** Locks of fur that hang down and outwards, over an oval. */
function locks(painter: Painter, y: number, across: number, down: number, count: number): void {
  const random = seeded(count);
  for (const colour of ['#2e1a0ca0', '#d8a464a0']) {
    const lines = Array.from({ length: count }, () => {
      const [angle, far] = [random() * Math.PI * 2, Math.sqrt(random())];
      const x = Math.cos(angle) * far * across;
      const sweep = (x / across) * 3;
      return `M${x} ${y + Math.sin(angle) * far * down - 4}q${sweep} 3 ${sweep} ${6 + random() * 4}`;
    });
    strokes(painter, lines.join(''), colour, 0.8);
  }
}

function bandolier(painter: Painter, length: number): void {
  painter.box(-length / 2, -5.5, length, 11, 0, 0x33200f, LINE, 0.7);
  for (let x = 2 - length / 2; x < length / 2 - 6; x += 9)
    painter.box(x, -4.2, 6.4, 8.4, 1, painter.linear(x, -4, x + 6, 4, 0xffffff, 0x7c8698), LINE, 0.5);
}

export const chewie: Likeness = {
  head(painter) {
    const mane =
      'M0-42Q15-42 21-28Q26-16 26-2L29 12 25 9 26 22 20 18 18 28 12 23 8 31 3 26 0 32-4 26-9 31-12 23-19 28-20 18-26 22-25 9-29 12-26-2Q-26-16-21-28Q-15-42 0-42Z';
    form(painter, mane, FUR, 28);
    painter.oval(0, -2, 19, 24, painter.radial(-2, 0, 23, 0xd8ac72, 0xb88850, '#8a5a2e00'));
    locks(painter, -9, 22, 28, 60);
    pair(painter, 'M2-6Q4-13 13-11.5Q15-6 11-3Q6-2.5 2-6Z', 0x3a2210, null);
    eyes(painter, 0x5aa0d8, 0xc8b498);
    pairOfStrokes(painter, 'M1.5-9Q6-15 15-12.5', 0xc89858, 2);
    painter.path('M-11 9Q-9-3 0-3Q9-3 11 9Q10 19 0 20Q-10 19-11 9Z', painter.radial(-2, 4, 17, 0xe2bc86, 0xa87840));
    painter.path('M-5-1.5Q0-4.5 5-1.5Q5 3 0 4.2Q-5 3-5-1.5Z', 0x16100e);
    painter.oval(-1.5, -1.4, 1.8, 0.8, '#ffffff80');
    painter.path('M-8.5 10Q-4 6.4 0 7.4Q4 6.4 8.5 10Q6 16 0 16Q-6 16-8.5 10Z', 0x2a0e0c);
    painter.mirrored(
      () => painter.path('M0 7.6 6.4 8.4 5.2 12.4 3.8 9.6H0ZM0 15.8V14.2H2.8L3.8 12.6 4.6 15Z', 0xfff8e6),
      'x',
    );
    pairOfStrokes(painter, 'M0 4V7M6 2Q12 6 13 16M9 0Q16 5 17 14M3 18 3.4 24M7 17 8.4 23', '#4a2c14b0');
  },
  shoulders(painter) {
    form(painter, 'M-48 54Q-47 26-20 18H20Q47 26 48 54Z', 0x754a26, 46);
    locks(painter, 38, 40, 14, 44);
    painter.at({ x: 12, y: 38, rotation: -0.75 }, () => bandolier(painter, 58));
  },
  body(painter) {
    standing(painter, { top: FUR, legs: FUR, boots: 0x6a4220, hands: 0x4a2c14 });
    locks(painter, 0, 21, 15, 34);
    for (const x of [-9, 9]) painter.at({ x }, () => locks(painter, 36, 4, 15, 9));
    painter.at({ y: 0, rotation: -0.95, scale: 0.62 }, () => bandolier(painter, 66));
    painter.box(-19, 12, 11, 11, 2, 0x33200f, LINE, 0.6);
  },
};

const [BLUE, SHELL] = [0x2458c8, 0xeef1f6];

function barrel(painter: Painter, foot: number): void {
  form(painter, `M-29 8H29V${foot}L22 ${foot + 8}H-22L-29 ${foot}Z`, SHELL, 30, 0.9);
  for (const y of [13, 20]) painter.box(-18, y, 36, 4.6, 1, BLUE, LINE, 0.5);
  painter.box(-7, 28, 14, 26, 1.5, BLUE, LINE, 0.5);
  for (const y of [30, 42]) painter.box(-4.6, y, 9.2, 10, 3, 0xb8c0ce, LINE, 0.5);
  strokes(painter, 'M-3 33H3M-3 35H3M-3 37H3M-3 45H3M-3 47H3M-3 49H3', 0x2c3242, 0.8);
  pairOfStrokes(painter, 'M11 29H19V52H11ZM22 13H26V52H22Z', '#59637aa0', 0.7);
}

export const artoo: Likeness = {
  head(painter) {
    const dome = 'M-29 8V-2A29 31 0 0 1 29-2V8Z';
    painter.path(dome, painter.radial(-11, -20, 48, 0xffffff, 0xc2cad8, 0x7c879c, 0x3c4458), LINE, 0.7);
    pair(painter, 'M3-32Q11-31 16-26.5L11-25Q7-28 3-28.4ZM18-2H26V-9Q26-11 25-13H17Z', BLUE);
    painter.box(-29, 2, 58, 4, 0, painter.linear(-29, 0, 29, 0, 0x4a84f0, BLUE, 0x10245c));
    painter.path('M-8-25H8L10.5-9H-10.5Z', BLUE, LINE, 0.6);
    painter.disc(0, -17, 6, painter.radial(-2, -19, 8, 0x4a5470, 0x05060c), 0x0a1430, 1);
    painter.oval(-2, -19.2, 1.8, 1.3, 0xffffff);
    painter.box(-15, -7, 8, 6.4, 1, BLUE);
    painter.box(-5, -7, 12, 6.4, 1, BLUE);
    painter.disc(2.4, -3.8, 2.5, 0xff4a3a);
    painter.glow(2.4, -3.8, 7, 0xff3020, 0.8);
    painter.disc(12.4, -4.6, 3.8, 0xd4dae6, LINE, 0.7);
    painter.disc(12.8, -4.4, 2, 0x1a2030);
  },
  shoulders(painter) {
    pair(painter, 'M29 14Q42 11 42 22V60H29Z', SHELL);
    pair(painter, 'M34 24H38V60H34Z', BLUE, null);
    barrel(painter, 60);
  },
  body(painter) {
    painter.at({ y: -8, scale: 0.72 }, () => {
      form(painter, 'M-6 70H6V80L12 91H-12L-6 80Z', 0xb8c0ce, 12);
      pair(painter, 'M29 12Q40 9 40 20L38 76 43 91H24L30 76Z', SHELL);
      pair(painter, 'M33 24H36.4L35.6 68H33Z', BLUE, null);
      barrel(painter, 66);
      painter.box(-7, 57, 14, 8, 1, BLUE);
    });
  },
};
