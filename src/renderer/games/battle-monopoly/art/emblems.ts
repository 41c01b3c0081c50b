// The signs of the two sides, and of the spaces that are not lots.
import { spaceAt, type SpaceKind } from '@shared/battle-monopoly/board';
import type { Side } from '@shared/play';
import type { Art } from '../../../table/art';
import { modelOf } from '../../../table/models';
import { TURN, type Painter } from '../../../table/painter';
import { blend, COLOURS } from '../../../table/palette';
import { paintLandmark } from './landmarks';
import { STARSHIP_ART } from './ships';

const SIDE_MARKS: Record<Side, string> = {
  rebels: 'M0-10 9.5 9 0 3.5-9.5 9z',
  imperials: 'M0-10 8.7-5V5L0 10-8.7 5V-5zM0-5-4.3-2.5V2.5L0 5 4.3 2.5V-2.5z',
};

/** A dart for the Rebels, and a six-sided ring for the Empire. */
export const sideMarkOf = (side: Side): Art => ({
  key: `side-mark|${side}`,
  width: 20,
  height: 20,
  paint: (painter) => painter.path(SIDE_MARKS[side], COLOURS[side]),
});

function paintCards(painter: Painter, side: Side): void {
  const colour = COLOURS[side];
  painter.glow(0, 0, 50, colour, 0.7);
  for (const [x, rotation] of [[-13, -0.36], [12, 0.3], [0, -0.03]] as const)
    painter.at({ x, y: Math.abs(x) / 4, rotation }, () => {
      const face = painter.linear(-24, -34, 24, 34, blend(colour, COLOURS.ink, x ? 0.7 : 0.5), COLOURS.ink);
      painter.box(-25, -35, 50, 70, 6, face, colour, 2.6);
      painter.box(-19, -29, 38, 58, 3, null, blend(colour, COLOURS.ink, 0.45), 1.2);
    });
  painter.at({ scale: 1.4 }, () => sideMarkOf(side).paint(painter));
}

function paintRing(painter: Painter, colour: number): void {
  painter.glow(0, 0, 50, colour, 0.5);
  painter.disc(0, 0, 33, '#0b111ee0', colour, 4);
}

const steel = (painter: Painter) => painter.linear(-30, -30, 30, 30, '#f1f5fb', '#66748c');

const SIGNS: Partial<Record<SpaceKind, (painter: Painter) => void>> = {
  go(painter) {
    painter.glow(0, 0, 50, 0x5cb2ff, 0.9);
    const gold = painter.linear(0, -28, 0, 28, '#fff3c2', '#f0a92e');
    for (const x of [-24, 0, 24])
      painter.at({ x, alpha: 0.7 - x / 70 }, () => painter.path('M-18 0 4-26H18L-4 0 18 26H4z', gold));
  },
  jail(painter) {
    painter.glow(0, 0, 50, 0xff4040, 0.7);
    painter.path('M-22-38H22L40-14V14L22 38H-22L-40 14V-14z', '#2a0c12', steel(painter), 5);
    for (const x of [-24, -12, 0, 12, 24]) painter.line(x, -34, x, 34, '#ff9d94', 2.6);
  },
  freeParking(painter) {
    painter.glow(0, 14, 50, 0x7fe3e0, 0.45);
    painter.path('M-44 12Q0 44 44 12L8 36 0 49-8 36z', '#27324a');
    painter.oval(0, 10, 45, 17, painter.linear(-40, 0, 40, 24, '#8492ac', '#323e56'), '#b9c8e0', 1.5);
    painter.oval(0, 10, 31, 10.5, null, COLOURS.gold, 1.6);
    for (let lamp = 0; lamp < TURN; lamp += TURN / 12)
      painter.disc(Math.cos(lamp) * 39, 10 + Math.sin(lamp) * 14, 1.5, '#bffffb');
    painter.at({ y: -12, rotation: -2.75, scale: 1.25 }, () => modelOf('ywing').paint(painter));
  },
  goToJail(painter) {
    painter.glow(0, 0, 50, 0xff4040, 0.8);
    painter.mirrored(() => {
      painter.disc(25, 4, 17, null, '#151a26', 11);
      painter.disc(25, 4, 17, null, steel(painter), 7);
      painter.box(0, -4, 11, 15, 2, steel(painter), '#151a26');
      painter.disc(5.5, 3.5, 2.2, '#ff4040');
    }, 'x');
  },
  dockingTax(painter) {
    painter.glow(0, 0, 50, COLOURS.gold, 0.5);
    for (const [x, y, rotation] of [[-10, 18, -0.12], [10, 2, 0.14], [-4, -15, -0.2]] as const)
      painter.at({ x, y, rotation }, () => {
        painter.box(-30, -10, 60, 27, 4, '#7a5312');
        painter.box(-30, -14, 60, 26, 4, painter.linear(-30, -14, 30, 12, '#fff0b0', '#dc9c26'));
        painter.path('M-22-7H-8V5H-22zM0-6H22M0-1H22M0 4H13', null, '#8a5f16', 2);
      });
  },
  bounty(painter) {
    paintRing(painter, COLOURS.danger);
    painter.disc(0, -8, 11, steel(painter));
    painter.path('M-20 22Q-19 5 0 5T20 22Q0 36-20 22z', steel(painter));
    painter.path('M0-45V-25M0 45V25M-45 0H-22M45 0H22', null, COLOURS.danger, 4);
  },
};

/** What a space is known by, with nothing behind it. */
export function emblemOf(space: number): Art {
  const { kind, alignment } = spaceAt(space);
  const ship = STARSHIP_ART[space];
  return {
    key: `emblem|${space}`,
    width: 100,
    height: 100,
    paint(painter) {
      const sign = SIGNS[kind];
      if (sign) return sign(painter);
      if (kind === 'card' && alignment !== 'neutral') return paintCards(painter, alignment);
      if (!ship) return painter.at({ y: 28, scale: 1.7 }, () => paintLandmark(painter, space));
      const model = modelOf(ship);
      painter.glow(0, 0, 50, 0x7fa8ff, 0.5);
      painter.at({ rotation: -0.7, scale: 110 / model.width }, () => model.paint(painter));
    },
  };
}
