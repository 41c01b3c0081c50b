// Blades, bolts and fire. Each is painted once, and animated by its place, size and opacity.
import type { Point } from '@shared/geometry/plane';
import { easeOut } from '../../../client/tween';
import type { Art } from '../../../table/art';
import { TURN, seeded, type Painter } from '../../../table/painter';
import { blend, css } from '../../../table/palette';
import type { Put } from './set';

function beam(painter: Painter, from: number, to: number, colour: number, width: number): void {
  painter.with({ lineCap: 'round' }, () => {
    for (const spread of [5, 4, 3, 2.2]) painter.line(from, 0, to, 0, css(colour, 0.5 / spread), width * spread);
    painter.line(from, 0, to, 0, colour, width * 1.6);
    painter.line(from, 0, to, 0, blend(colour, 0xffffff, 0.88), width);
  });
}

/** From the middle of a sabre, as it is put, to the end of its hilt. */
export const SABRE_REACH = 92;

/** It points right, as all weapons do. */
export const sabreOf = (colour: number): Art => ({
  key: `sabre|${colour}`,
  width: 212,
  height: 28,
  paint(painter) {
    beam(painter, -56, SABRE_REACH, colour, 5);
    painter.box(-SABRE_REACH, -4.5, 36, 9, 2, painter.linear(0, -4, 0, 5, 0xffffff, 0x8c98ae, 0x262c3a), 0x0b0f16, 0.7);
    painter.path('M-88-4V4M-84-4V4M-80-4V4M-76-4V4M-62-5V5', null, 0x14161e, 2);
  },
});

export const blasterOf = (facing: number): Art => ({
  key: `blaster|${facing}`,
  width: 76,
  height: 60,
  paint(painter) {
    painter.context.scale(facing, 1);
    const metal = painter.linear(0, -8, 0, 8, 0xaab4c6, 0x3c4458, 0x14161e);
    painter.path('M-30 4H-17L-21 27Q-28 29-35 25Z', 0x7a4a24, 0x0b0f16);
    painter.path('M-18 6Q-17 16-7 13V6', null, 0x8c98ae, 1.5);
    painter.path('M-32-6H6V-3H22L36-6V6L22 3H6V12H-5V7H-32Z', metal, 0xc8d0dc, 0.7);
    painter.box(-26, -15, 28, 6, 2, 0x2c3242, 0xc8d0dc, 0.7);
    painter.path('M-19-9V-6M-6-9V-6M10-4V4M14-4V4M18-4V4', null, 0x8c98ae, 1.6);
  },
});

export const boltOf = (colour: number): Art => ({
  key: `stage-bolt|${colour}`,
  width: 56,
  height: 16,
  paint: (painter) => beam(painter, -20, 20, colour, 2.8),
});

export const SPARKS: Art = {
  key: 'stage-sparks',
  width: 130,
  height: 130,
  paint(painter) {
    const random = seeded(3);
    painter.glow(0, 0, 64, 0xffa040, 0.9);
    for (let spark = 0; spark < 30; spark++) {
      const from = 6 + random() * 26;
      painter.at({ rotation: random() * TURN }, () =>
        painter.line(from, 0, from + 6 + random() * 24, 0, '#ffe2a0d0', 1.2),
      );
    }
    painter.path('M-44 0-4-3 0-34 4-3 44 0 4 3 0 34-4 3Z', '#ffffffe0');
    painter.glow(0, 0, 28, 0xffffff, 1);
  },
};

const FIREBALL: Art = {
  key: 'stage-fireball',
  width: 100,
  height: 100,
  paint(painter) {
    const random = seeded(8);
    for (let puff = 0; puff < 14; puff++) {
      const [angle, far] = [random() * TURN, 28 - puff * 2];
      const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
      const heart = blend(0xe2481c, 0xfff6cc, puff / 13);
      painter.disc(x, y, 21, painter.radial(x, y, 21, heart, css(blend(heart, 0xe2481c, 0.4), 0.8), '#a0200800'));
    }
  },
};

/** `age` runs from 0 to 1. */
export function explode(put: Put, at: Point, age: number, size = 1): void {
  if (age <= 0 || age >= 1) return;
  put(FIREBALL, { ...at, scale: size * (0.5 + easeOut(age) * 0.6), alpha: 2 - age * 2 });
  put(SPARKS, { ...at, scale: size * (0.5 + age * 0.6), alpha: 1 - age });
}

export const haloOf = (colour: number): Art => ({
  key: `stage-halo|${colour}`,
  width: 150,
  height: 150,
  paint(painter) {
    const rays = painter.radial(0, 0, 75, css(colour, 0.9), css(colour, 0.7), css(colour, 0.5), css(colour, 0));
    painter.disc(0, 0, 66, painter.radial(0, 0, 66, colour, colour, colour, css(colour, 0.4), css(colour, 0)));
    for (let ray = 0; ray < 20; ray++)
      painter.at({ rotation: (ray * TURN) / 20 }, () => painter.path('M0 0 75-4V4Z', rays));
  },
});
