// What tells one place from the others in its region. Each stands on its origin, about 50 wide and 30 tall.
import { printedAt, type Region } from '@shared/battle-monopoly/board';
import type { Painter } from '../../../table/painter';

const MATERIALS: Record<Region, [lit: string, shaded: string, dark: string, lamp: number]> = {
  dagobah: ['#b3ab84', '#4a4c36', '#111d14', 0xffc561],
  hoth: ['#8ba7c6', '#34527a', '#1b3050', 0xffb35c],
  tatooine: ['#fff0d0', '#8f5238', '#4d2a22', 0xffe9a8],
  yavin: ['#d9bf94', '#5c5044', '#26251f', 0xffd27a],
  cloudCity: ['#b9799a', '#4c2a5a', '#2c1738', 0xffb347],
  deathStar: ['#b4c0d4', '#3a455a', '#0d121c', 0x8ff0ff],
  endor: ['#c2a676', '#54432c', '#1f1a12', 0xffc561],
  coruscant: ['#d3c2ee', '#463a86', '#1a1540', 0xffdf94],
};

const round = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${radius * 2} 0a${radius} ${radius} 0 1 1 ${-radius * 2} 0z`;
const block = (x: number, y: number, width: number, height: number) => `M${x} ${y}h${width}v${height}h${-width}z`;
const dome = (x: number, radius: number, wall: number) =>
  `M${x - radius} 0v${-wall}a${radius} ${radius} 0 0 1 ${radius * 2} 0v${wall}z`;
const each = (places: number[], shape: (place: number, index: number) => string) => places.map(shape).join('');
const terraces = (halves: number[], rise: number) =>
  each(halves, (half, floor) => `M${-half} ${-floor * rise}l2 ${-rise}h${half * 2 - 4}l2 ${rise}z`);
const ledges = (halves: number[], rise: number) =>
  each(halves, (half, floor) => block(-half, -floor * rise - 1, half * 2, 1));

/** SVG paths, by the space's printed name. */
const LANDMARKS: Record<string, [body: string, dark: string, lamps?: string]> = {
  Swamp: [
    'M-20 5-14-5 4-11 8-6-2 5zM-2-6 14-25 17-23 5-5zM15-24 20-32 21-31 17-23z',
    'M-10-5-2-9 0-6-8-2zM-21 5q9-5 20 0zM8-18l2 9 1-11zM13-24l2 12 1-11z',
  ],
  "Yoda's Hut": [
    'M-22 3Q-22-10-12-11Q-9-22-2-25L0-30 2-24Q10-20 12-10Q22-9 22 3z',
    `${round(-13, -3, 3.8)}${round(12, -3, 3.2)}${dome(0, 5, 5)}`,
    `${round(-13, -3, 2.6)}${round(12, -3, 2)}${dome(0, 3.4, 4.6)}${round(0, -16, 1.6)}`,
  ],
  'Echo Base': [
    `M-28 2-20-14-9-19 2-14 8 2z${dome(15, 10, 3)}M17-12 25-24 27-22 21-9z`,
    `M-21 2-18-8H0L3 2z${block(5, -4, 20, 1)}`,
    block(-16, -5, 14, 2),
  ],
  'Frozen Plains': [
    'M-10-17-9-27 0-30 15-27 17-17zM-21-19-20-24-13-26-9-23V-20zM-8-17h3l-2 9 1 9h2v2h-7V1h2l-1-9zM11-17h3l3 9V1h2v2h-7V1h2v-9z',
    `M-2-17h2l2 9V1h-2v-9zM7-17h2L7-8 9 0H7L5-8z${block(-25, -20, 6, 0.8)}${block(-2, -28, 0.6, 10)}${block(7, -28, 0.6, 10)}`,
    block(-19.5, -23.5, 4, 1),
  ],
  'North Ridge': [
    'M-30 2-17-16-12-14-2-34 8-19 13-22 30 2z',
    'M-2-34 0-20-5-13 2-6-1 2H12L6-10 8-19z',
    round(-13, -4, 1),
  ],
  'Lars Homestead': [
    `${dome(-3, 13, 2)}${dome(-14, 6, 5)}${block(17, -24, 1.4, 24)}${block(15.7, -12, 4, 12)}${block(14.7, -18, 6, 1.4)}`,
    `${dome(-14, 3, 4)}${block(2, -4, 7, 4)}`,
  ],
  'Moisture Farm': [
    each([-15, 1, 16], (x, place) => {
      const tall = place === 1 ? 32 : 21;
      return `${block(x - 0.7, -tall, 1.4, tall)}${block(x - 2.5, -tall / 2, 5, tall / 2 + 2)}${block(x - 4, -tall * 0.75, 8, 1.6)}`;
    }),
    each([-15, 1, 16], (x) => block(x - 2.5, -6, 5, 1.2)),
    round(1, -12, 1),
  ],
  'Mos Eisley': [
    `${dome(-17, 8, 6)}${dome(-3, 4, 22)}${dome(9, 10, 7)}${dome(21, 4, 11)}`,
    `${dome(-17, 2, 3)}${dome(9, 3, 4)}${block(-7, -21, 8, 1.5)}${block(-1, -9, 20, 0.8)}${block(-25, -7, 16, 0.8)}`,
    `${block(-4, -17, 2, 2)}${block(20, -9, 2, 2)}`,
  ],
  "Jabba's Palace": [
    `M-28 3-19-5H20L28 3z${block(-15, -17, 22, 13)}M-18-17Q-4-29 10-17z${block(13, -28, 4, 24)}M10-27Q15-35 20-27z`,
    `${block(-15, -17, 22, 2)}${block(13, -27, 4, 1.5)}${block(-8, -10, 8, 6)}`,
    each([-12, -7, -2, 3], (x) => block(x, -13.5, 2, 1)),
  ],
  'War Room': [
    `${terraces([24, 19], 9)}${block(9, -27, 1, 9)}M3-30Q7-22 15-26z`,
    `${ledges([24, 19], 9)}${block(-12, -8, 24, 7)}`,
    `${round(0, -4.5, 2.6)}${block(-10, -5, 5, 1)}${block(5, -5, 5, 1)}`,
  ],
  'Massassi Temple': [
    terraces([25, 20, 15, 10, 6], 6.4),
    `${ledges([25, 20, 15, 10, 6], 6.4)}M-4 0-2-26H2L4 0z`,
    block(-1.2, -30, 2.4, 3),
  ],
  'Temple Throne Room': [
    `${terraces([22, 17], 6)}M-12-12-9-31H9L12-12z`,
    `${ledges([22, 17, 12], 6)}${block(-10, -29, 20, 1)}`,
    each([-6.5, -1, 4.5], (x) => block(x, -26, 2, 11)),
  ],
  'Landing Platform': [
    `M-26-16H26Q14-9 3-8L1 10H-1L-3-8Q-14-9-26-16z${each([-16, -11, -5, 1, 7, 13], (x, place) => block(x, -20 - ((place * 7) % 11), 3.4, 4 + ((place * 7) % 11)))}`,
    block(-25, -16, 50, 1.2),
    each([-15, -8, -1, 6, 13], (x) => block(x, -13, 2, 1)),
  ],
  'Carbon-Freezing Chamber': [
    `M-24-3H24L4 4 2 14H-2L-4 4zM-17-3-13-22H13L17-3H13L10-18H-10L-13-3z`,
    `M-13-3-10-18H10L13-3z`,
    `${block(-3, -16, 6, 10)}${block(-11, -5, 22, 1)}${block(-19, -2, 38, 1)}`,
  ],
  'Reactor Control Room': [
    `M-2-34H2L4-22 12-18V-13L4-9 2 12H-2L-4-9-12-13V-18L-4-22z${block(10, -15, 16, 1.6)}M-4-4-16 0-3 2z`,
    `${block(-12, -17.5, 24, 4)}${block(12, -18, 13, 0.5)}`,
    each([-9, -4, 1, 6], (x) => block(x, -16.5, 3, 2)),
  ],
  'Landing Bay': [
    'M-27 1-23-24H23L27 1z',
    `${block(-19, -19, 38, 19)}`,
    `${block(-19, -19.5, 38, 1)}${block(-19, -19, 1, 19)}${block(18, -19, 1, 19)}M-1-15H1V-8L9-3 8-2 0-6-8-2-9-3-1-8z`,
  ],
  'Throne Room': [
    `M-10 2-4-10H4L10 2z${round(0, -19, 13)}${block(-21, -21, 42, 3)}`,
    round(0, -19, 10.5),
    each([0, 1, 2, 3, 4, 5, 6, 7], (pane) => {
      const corner = (turn: number, radius: number) =>
        `${Math.sin(((pane + turn) * Math.PI) / 4) * radius} ${Math.cos(((pane + turn) * Math.PI) / 4) * radius - 19}`;
      return `M${corner(0.2, 4)}L${corner(0.1, 9)} ${corner(0.9, 9)} ${corner(0.8, 4)}z`;
    }),
  ],
  'Reactor Core': [
    'M-18 2-5-9H5L18 2zM-16-33H16L5-24H-5z',
    `${block(-12, -3, 24, 1)}${block(-11, -30, 22, 1)}`,
    `${round(0, -16.5, 5.5)}${block(-0.7, -24, 1.4, 15)}`,
  ],
  'Central Core': [
    round(0, -16, 17),
    `${block(-17, -15.5, 34, 1.4)}${round(6, -23, 5)}${block(-13, -8, 14, 0.7)}${block(-13, -24, 9, 0.7)}`,
    round(6, -23, 1.4),
  ],
  Forest: [
    each([-16, 1, 16], (x) => `M${x - 6} 5Q${x - 3}-2 ${x - 2.5}-90h5Q${x + 3}-2 ${x + 6} 5z`),
    each([-16, 1, 16], (x) => `M${x + 1}-90h1.5Q${x + 3}-2 ${x + 6} 5h-4z`),
  ],
  'Shield Generator': [
    'M-16 2-12-7H12L16 2zM-5-7-2-18H3L6-7zM-19-22Q-2-8 17-31zM-2-26-5-36-4-36 0-26z',
    `M-19-22Q-3-19 17-31Q-3-31-19-22z${block(-5, -4, 10, 6)}`,
    round(-4.5, -35, 1.4),
  ],
  'Ewok Village': [
    `${each([-14, 14], (x) => `M${x - 4} 4l2-40h4l2 40z${block(x - 6, -19, 12, 8)}`)}M-8-12Q0-8 8-12v1.5Q0-6-8-10.5z`,
    each([-14, 14], (x) => `M${x - 9}-18l9-10 9 10z${block(x - 9, -12, 18, 1.6)}`),
    each([-14, 14], (x) => block(x - 1.5, -17, 3, 4.5)),
  ],
  'Monument Square': [
    `${terraces([22, 14], 5)}M-4-10-2-31 0-36 2-31 4-10z${each([-17, 15], (x) => block(x, -19, 2.4, 14))}`,
    ledges([22, 14, 5], 5),
    each([-15.8, 16.2], (x) => round(x, -20.5, 1.6)),
  ],
  'Imperial Palace': [
    `M-24 4-18-15H18L24 4z${each([-14, -7, 0, 7, 14], (x) => `M${x - 1.8}-15v${Math.abs(x) / 2 - 16}l1.8-5 1.8 5V-15z`)}`,
    `${block(-19, -13, 38, 1.2)}M-5 4-3-10H3L5 4z`,
    each([-15, -10, 8, 13], (x) => block(x, -9, 1.6, 6)),
  ],
};

export function paintLandmark(painter: Painter, space: number): void {
  const { name, region } = printedAt(space);
  const landmark = LANDMARKS[name];
  if (!landmark || !region) return;
  const [[body, shadows, lamps], [lit, shaded, dark, lamp]] = [landmark, MATERIALS[region]];
  painter.path(body, painter.linear(-22, -22, 22, 2, lit, shaded));
  painter.path(shadows, dark);
  if (!lamps) return;
  painter.path(lamps, lamp);
  painter.glow(0, -12, 22, lamp, 0.22);
}
