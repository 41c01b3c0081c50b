// Each region's country, at any size and shape.
import type { Region } from '@shared/battle-monopoly/board';
import type { Art } from '../../../table/art';
import { seeded } from '../../../table/painter';
import { paintLandmark } from './landmarks';
import { across, billows, hills, mist, peaks, planet, row, sky, stars, sun, towers, type Vista } from './terrain';

const PINE = 'M-.5 3V-2H-5L-2-7H-4L-1.4-12H-2.8L0-20 2.8-12H1.4L4-7H2L5-2H.5V3z';
const MANGROVE =
  'M-5 1Q-1-2-1-6Q-2-12-1-15Q-4-17-8-16Q-8-21-2-21Q3-24 6-20Q10-19 8-16Q4-17 1-14Q0-10 1.2-6Q1-2 5 1L3 1 .5-2 .3 1H-.6L-.8-2-3 1z';
const PALM =
  'M-.5 2Q0-8 0-15Q-4-16-7-12Q-6-18-1-17Q-3-20-6-20Q-1-22 .5-18Q3-22 7-19Q3-19 2-17Q7-17 8-11Q5-15 1-15Q1.4-8 .8 2z';

/** A view this many times as wide as it is high is a strip. */
const STRIP = 1.7;

/** `landmark` paints what stands in the middle distance. */
type Country = (vista: Vista, landmark: () => void) => void;

const COUNTRIES: Record<Region | 'space', Country> = {
  dagobah(vista, landmark) {
    const { painter, random, pixel } = vista;
    sky(vista, 66, '#0a1714', '#28493a', '#8fae7c');
    row(vista, MANGROVE, 64, 30, 13, '#4d6f54');
    mist(vista, 62, 14, '#b5cfa4');
    row(vista, MANGROVE, 67, 48, 34, '#25412f');
    hills(vista, 69, 0.6, '#55795c', '#0b1a16');
    landmark();
    across(vista, 7, (x) => painter.oval(x, 74 + random() * 24, 3 + random() * 7, 0.35, '#a9c99a38'));
    across(vista, 9, (x) => painter.line(x, 0, x + 1, 15 + random() * 30, '#0b1a12', Math.max(0.4, pixel * 0.7)));
    across(vista, 20, (x) => painter.glow(x, 50 + random() * 35, 2.6, 0xd8ff8a));
    hills(vista, 94, 3, '#12251a', '#050c08');
  },
  hoth(vista, landmark) {
    sky(vista, 64, '#12305a', '#4c86bd', '#dceefb');
    planet(vista, vista.reach * -0.55, 38, 5, '#f2f8ffd0', '#f2f8ff10');
    peaks(vista, 66, 20, '#d5e8f8', '#93b7da');
    mist(vista, 65, 7, '#eef7ff');
    hills(vista, 67, 1.5, '#f4faff', '#8fb2d4');
    landmark();
    hills(vista, 78, 3, '#e2f0fb', '#6f97c2');
    hills(vista, 91, 3.5, '#b7d3ec', '#47709f');
  },
  tatooine(vista, landmark) {
    sky(vista, 64, '#33205a', '#b9587a', '#ffbf70');
    sun(vista, vista.reach * -0.62, 45, 4.6, 0xffe2a0);
    sun(vista, vista.reach * -0.62 + 12, 53, 3.2, 0xff6038);
    row(vista, 'M-40 4-26-6-22-19H4L8-12H20L25-4 42 4z', 65, 7, 45, '#b46a62');
    hills(vista, 67, 1.5, '#eeb068', '#a05e30');
    landmark();
    hills(vista, 78, 4, '#dc964c', '#77401f');
    hills(vista, 91, 4, '#a9652f', '#472410');
  },
  yavin(vista, landmark) {
    const { painter } = vista;
    const x = vista.reach * -0.45;
    sky(vista, 66, '#1a2150', '#69588c', '#f3b47c');
    planet(vista, x, 44, 27, '#ff9a58', '#d5482ad0', '#d5482a10');
    painter.clipped(
      () => painter.disc(x, 44, 27, null),
      () => [26, 34, 39, 48].forEach((y) => painter.line(x - 30, y + 4, x + 30, y - 4, '#ffd2a028', 1 + (y % 3))),
    );
    billows(vista, 65, 4, '#6f8f6a', '#3a6248');
    mist(vista, 67, 6, '#f0c9a0');
    landmark();
    billows(vista, 75, 6, '#3f7f43', '#153a24');
    row(vista, PALM, 92, 22, 24, '#0e2a19');
    billows(vista, 90, 8, '#1f5230', '#07160e');
  },
  cloudCity(vista, landmark) {
    sky(vista, 70, '#4a2a62', '#d9707c', '#ffd3a0');
    sun(vista, vista.reach * -0.6, 58, 4, 0xffc890);
    across(vista, 16, (x) => vista.painter.oval(x, 25 + vista.random() * 30, 20, 1.1, '#ffd9c430'));
    billows(vista, 70, 6, '#ffe8cf', '#eda092');
    landmark();
    billows(vista, 82, 9, '#ffd5bd', '#c9707f');
    billows(vista, 95, 12, '#eba79f', '#7d4270');
  },
  deathStar(vista, landmark) {
    const { painter, reach } = vista;
    sky(vista, 66, '#03050b', '#0c1426', '#33486e');
    stars(vista, 55);
    towers(vista, 68, 18, ['#4a5870', '#323d52', '#cfe6ff']);
    painter.box(-reach, 68, reach * 2, 32, 0, painter.linear(0, 68, 0, 100, '#76839a', '#1b222f'));
    for (let x = -Math.ceil(reach / 9) * 9; x < reach; x += 9) painter.line(x, 68, x * 3.2, 100, '#0b101a70', 0.5);
    for (const y of [70, 73.5, 79, 88]) painter.line(-reach, y, reach, y, '#0b101a70', 0.5);
    painter.path('M-2 68H2L13 100H-13z', painter.linear(0, 68, 0, 100, '#2b3950', '#05080e'), '#9db6dc70', 0.4);
    landmark();
  },
  endor(vista, landmark) {
    sky(vista, 64, '#123a55', '#56988f', '#dcebc0');
    planet(vista, vista.reach * -0.55, 37, 9, '#eef4fac0', '#c9d6e208');
    row(vista, PINE, 66, 17, 4, '#6ba283');
    mist(vista, 66, 8, '#dcefd0');
    row(vista, PINE, 71, 25, 9, '#33704a');
    hills(vista, 70, 1.5, '#4a8a45', '#12301a');
    landmark();
    row(vista, PINE, 99, 30, 22, '#0f2c19');
    billows(vista, 95, 5, '#1c4524', '#07150b');
  },
  coruscant(vista, landmark) {
    const { painter, random, pixel } = vista;
    sky(vista, 68, '#0d0b30', '#4a2c78', '#f58a7c');
    stars(vista, 25);
    towers(vista, 68, 24, ['#8a558f', '#73457f', '#ffd9b0']);
    mist(vista, 68, 9, '#f79a8c');
    for (const [y, lamp] of [
      [42, '#ffe9c0'],
      [48, '#ff8f8f'],
    ] as const)
      across(vista, 6, (x) => painter.box(x, y + x * (y - 46) * 0.02, 1 + random(), pixel * 0.8, 0, lamp));
    landmark();
    towers(vista, 90, 20, ['#3a3070', '#231d4c', '#ffd98a']);
    towers(vista, 108, 24, ['#1d1944', '#0e0c26', '#8fd8ff']);
  },
  space(vista, landmark) {
    const { painter, reach, random } = vista;
    sky(vista, 100, '#080c1a', '#121b36', '#0a0f20');
    painter.glow(reach * (random() - 0.5), 45, 60, 0x3c4fb0, 0.3);
    stars(vista, 100);
    painter.disc(0, 280, 200, painter.linear(0, 80, 0, 100, '#2f5f9c', '#0a1428'), '#8fc4ff70', 0.6);
    mist(vista, 82, 8, '#2a4f96');
    landmark();
  },
};

/** With no region it is open space. Given a `space`, it is the view from that space, which differs from the others'. */
export function landscapeOf(region: Region | null, width: number, height: number, space?: number): Art {
  return {
    key: `landscape|${region}|${width}|${height}|${space}`,
    width,
    height,
    isOpaque: true,
    paint(painter) {
      const scale = height / 100;
      // A little past the edge, so that rounding leaves no gap.
      const vista = { painter, reach: (width / 2 + 1) / scale, pixel: 1 / scale, random: seeded(space ?? 40) };
      // In a strip, which has words along its top, the landmark comes to the front.
      const isStrip = width > height * STRIP;
      const size = isStrip ? { y: 90, scale: 1.3 } : { y: 70, scale: Math.min(1.1, vista.reach / 29) };
      const landmark = () => {
        const x = width > height ? vista.reach * 0.56 : 0;
        if (space !== undefined) painter.at({ x, ...size }, () => paintLandmark(painter, space));
      };
      painter.clipped(
        () => painter.box(-width / 2, -height / 2, width, height, 0, null),
        () =>
          painter.at({ y: -height / 2, scale }, () => {
            COUNTRIES[region ?? 'space'](vista, () => isStrip || landmark());
            if (isStrip) landmark();
          }),
      );
    },
  };
}
