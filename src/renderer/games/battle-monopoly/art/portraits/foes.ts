// Those whom a card, or Jabba's Palace, sends against a player.
import type { Painter } from '../../../../table/painter';
import { SHOULDERS, LINE, darker, face, form, neck, pair, pairOfStrokes, strokes } from './brush';
import { stormtrooper } from './helmets';

type Bust = (painter: Painter) => void;

const BLACK = 0x14161e;

/** A stern face over a plain coat. `gear` goes on top. */
const person =
  (skin: number, coat: number, gear: Bust): Bust =>
  (painter) => {
    neck(painter, skin);
    form(painter, SHOULDERS, coat, 46);
    pair(painter, 'M0 27 10 18 13 24 2 35Z', darker(coat, 0.3));
    face(painter, 'M-16-24H16V-3Q15 10 7 16Q0 19-7 16Q-15 10-16-3Z', skin, 0x4a3a28);
    pairOfStrokes(painter, 'M2.6-10.6 12-13', 0x30221a, 1.7);
    strokes(painter, 'M-5.4 9.4Q0 8 5.4 9.4', 0x7a382e, 1.2);
    gear(painter);
  };

const officer = (skin: number, cloth: number) =>
  person(skin, cloth, (painter) => {
    form(painter, 'M-18-16-21-33Q0-42 21-33L18-16Z', cloth, 22);
    painter.path('M-18-17Q0-24 18-17Q0-11-18-17Z', darker(cloth, 0.55), LINE, 0.6);
    painter.disc(0, -28, 2.6, 0xd8dee8, LINE, 0.6);
    for (const x of [13, 18, 23]) painter.box(x, 31, 4, 3, 0, 0xe0382c);
    for (const x of [13, 18, 23]) painter.box(x, 35, 4, 3, 0, 0x3c78d8);
  });

const soldier = (skin: number, coat: number, helmet: number) =>
  person(skin, coat, (painter) => {
    strokes(painter, 'M-17-10Q-16 14 0 19Q16 14 17-10', darker(helmet, 0.3), 2);
    form(painter, 'M-24-4Q-27-40 0-42Q27-40 24-4L17-9V-16H-17V-9Z', helmet, 26, 0.6);
    painter.path('M-19-16V-24Q0-31 19-24V-16Q0-19-19-16Z', BLACK, LINE, 0.6);
  });

const rogue = (skin: number, coat: number, scarf: number) =>
  person(skin, coat, (painter) => {
    painter.path('M-15 3Q-12 23 0 25Q12 23 15 3Q9 15 0 13Q-9 15-15 3Z', 0x2a1c16);
    form(painter, 'M-18-13Q-20-35 0-35Q19-35 18-19L30-8 22-6 17-15Q0-21-18-13Z', scarf, 22);
    strokes(painter, 'M-11-18 16-2', BLACK, 1.3);
    painter.oval(7.4, -6.6, 5.4, 4.6, BLACK);
    painter.disc(-18, 2, 3, null, 0xffd04a, 1.2);
  });

const hooded =
  (cloth: number, glint: number): Bust =>
  (painter) => {
    form(painter, 'M-46 54Q-44 28-22 22Q-32-14 0-40Q32-14 22 22Q44 28 46 54Z', cloth, 34);
    painter.path('M0-24Q20-8 15 12L0 26-15 12Q-20-8 0-24Z', 0x040408, cloth, 0.8);
    painter.mirrored(() => {
      painter.path('M3-2 11-5 9 0Z', glint);
      painter.glow(7, -2, 9, glint);
      strokes(painter, 'M0 27 20 24M4 32Q14 40 16 52', '#00000080');
    }, 'x');
  };

const STRANGER = hooded(0x4a443c, 0xffb040);

/** By the name on the card. */
export const FOES: Record<string, Bust> = {
  'Imperial Spy': hooded(0x39445a, 0x8fd8ff),
  'Imperial Assassin': hooded(0x2a2430, 0xff4038),
  'Imperial Officer': officer(0xecc4a6, 0x666e60),
  'Imperial Fighter Pilot'(painter) {
    form(painter, SHOULDERS, 0x22252e, 46);
    form(painter, 'M0-40Q26-39 26-10Q29 14 12 22H-12Q-29 14-26-10Q-26-39 0-40Z', 0x22252e, 28, 0.45);
    pair(painter, 'M2-14H20Q20-2 13-1Q4-3 2-9Z', 0x06070c, '#9db6dc');
    painter.path('M0-3 10 19H-10Z', 0x4a5468, LINE, 0.7);
    pairOfStrokes(painter, 'M9 15Q24 26 9 44', 0x6a748c, 4.5);
    for (const x of [-13, 13]) painter.disc(x, -26, 4, null, 0x9aa6ba, 1.6);
  },
  'Imperial Stormtrooper Patrol'(painter) {
    for (const place of [
      { x: -27, y: -8, scale: 0.6 },
      { x: 27, y: -8, scale: 0.6 },
      { y: 12, scale: 0.82 },
    ])
      painter.at(place, () => {
        stormtrooper.shoulders(painter);
        stormtrooper.head(painter);
      });
  },
  'Imperial Guard'(painter) {
    form(painter, SHOULDERS, 0x8c1420, 46);
    form(painter, 'M0-41Q19-40 19-14Q19 8 26 24Q12 38 0 40Q-12 38-26 24Q-19 8-19-14Q-19-40 0-41Z', 0xd0202c, 24, 0.4);
    pair(painter, 'M0-11 16-14V-9L0-4Z', 0x06070c);
    pairOfStrokes(painter, 'M16-8Q12 14 3 36', '#4a060c90', 1);
  },
  'Imperial Attack Droid'(painter) {
    painter.box(-5, 10, 10, 20, 0, 0x2a303c);
    form(painter, 'M-44 54-40 30-14 25H14L40 30 44 54Z', 0x4a5468, 44);
    form(painter, 'M0-36Q22-35 22-10L13 8 9 19H-9L-13 8-22-10Q-22-35 0-36Z', 0x6a758c, 24, 0.5);
    pairOfStrokes(painter, 'M0 7V16M4 7V16M3-35V-19L20-16', BLACK, 1.3);
    for (const x of [-9, 9]) {
      painter.disc(x, -8, 4.6, 0xff5040, BLACK, 2.5);
      painter.glow(x, -8, 12, 0xff3020);
    }
  },
  'Rebel Trooper': soldier(0xe2a97f, 0x6f8fb4, 0xe9edf2),
  'Rebel Scout': soldier(0x9a6844, 0x55663c, 0x6f7c4a),
  'Rebel Spy': STRANGER,
  'Rebel Officer': officer(0xb87c54, 0xb09a6c),
  'Rebel Sympathizer': person(0xf2c29e, 0x7c5a8c, (painter) =>
    form(painter, 'M-22 20Q-29-36 0-37Q29-36 22 20L16 8Q17-14 4-22Q-8-14-16-12V8Z', 0x7a3c20, 26),
  ),
  'Rebel Privateer': rogue(0xe2a97f, 0x5a4030, 0x3c6cb0),
  'Rebel Fighter Pilot': soldier(0xb87c54, 0xf0701e, 0xd8c060),
  Pirate: rogue(0xb08868, 0x3a2a34, 0xb82c2c),
  Raider(painter) {
    form(painter, SHOULDERS, 0x8a7048, 46);
    pairOfStrokes(painter, 'M7-30 10-41M16-25 23-34', 0xb8c0cc, 2.6);
    form(painter, 'M0-34Q21-33 21-8Q22 18 0 26Q-22 18-21-8Q-21-33 0-34Z', 0xc4a878, 24);
    strokes(painter, 'M-17-23 19-17M-20-15 14-27M-21 2 20-3M-18 11 20 4M-12 20 17 13', '#5a442890', 1);
    for (const x of [-9, 9]) painter.disc(x, -9, 4.6, 0x06070c, 0xb8c0cc, 2.4);
    painter.oval(0, 9, 6, 8, 0x2a1c14, 0x8c98ae, 2);
  },
  'Bounty Hunter'(painter) {
    form(painter, SHOULDERS, 0xb8742c, 46);
    pair(painter, 'M17-16 30-22 21-2ZM7-29 10-38H6V-41H17V-38H13L12-27Z', 0x3f9468);
    form(painter, 'M0-32Q21-31 21-9Q19 6 8 12L5 27H-5L-8 12Q-19 6-21-9Q-21-31 0-32Z', 0x4fae7c, 23);
    for (const x of [-10, 10]) {
      painter.oval(x, -9, 7, 8, 0x0c0a20, LINE);
      painter.disc(x - 2.4, -12, 1.7, 0xd8e4ff);
    }
    painter.oval(0, 25, 4, 2, 0x143824);
  },
  Jabba(painter) {
    form(painter, 'M-52 54Q-52 8-34-10Q-24-34 0-34Q24-34 34-10Q52 8 52 54Z', 0x8c8c48, 48);
    painter.path('M-34 54Q-38 6 0 2Q38 6 34 54Z', '#d8b06890');
    strokes(painter, 'M-30 12Q-14 1 0 4Q14 1 30 12', 0x30200c, 3);
    strokes(painter, 'M-28 21Q0 30 28 21M-30 32Q0 42 30 32', '#4a381480', 1.2);
    painter.mirrored(() => {
      painter.oval(15, -13, 7, 4.6, 0xf08a20, LINE);
      painter.oval(15, -13, 1.2, 4, 0x0c0a10);
      strokes(painter, 'M7-16Q15-21 24-14M3-6 5-2', 0x4a4820, 2.2);
    }, 'x');
  },
};

export const bustOf =
  (name: string): Bust =>
  (painter) =>
    painter.with({ lineJoin: 'round', lineCap: 'round' }, () =>
      ((Object.hasOwn(FOES, name) && FOES[name]) || STRANGER)(painter),
    );
