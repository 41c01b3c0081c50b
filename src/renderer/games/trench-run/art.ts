// Original drawings, as plain shapes that both PixiJS and SVG can show. Each fits -1 to 1 and faces +x.
import type { Side } from '@shared/play';
import type { SquadSeat } from '@shared/trench-run/table';

export const COLOURS = {
  rebels: 0xff8a4c,
  imperials: 0x5cb2ff,
  gold: 0xffd866,
  port: 0xff7ad1,
  text: 0xe8edf5,
  muted: 0x96a1b5,
  danger: 0xff6b6b,
  green: 0x5fd68a,
  shield: 0x7fe3e0,
  ion: 0xb9a2ff,
  ink: 0x0b0f16,
  panel: 0x121823,
  line: 0x2a3446,
} as const;

export const DIFFICULTY_COLOURS = { green: COLOURS.green, white: COLOURS.text, red: COLOURS.danger } as const;

export const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

export type Shape = { colour: number } & ({ points: number[] } | { circle: [x: number, y: number, radius: number] });

const HULL = 0xe8edf5;
const TRIM = 0x97a3b8;
const GLASS = 0x1b2433;

const shape = (colour: number, ...points: number[]): Shape => ({ colour, points });
const disc = (colour: number, x: number, y: number, radius: number): Shape => ({ colour, circle: [x, y, radius] });
const bar = (colour: number, left: number, right: number, top: number, bottom: number) =>
  shape(colour, left, top, right, top, right, bottom, left, bottom);

function bothSides(...shapes: Shape[]): Shape[] {
  const flip = (figures: number[]) => figures.map((figure, index) => (index % 2 === 1 ? -figure : figure));
  return shapes.flatMap((one) => [
    one,
    'points' in one
      ? { ...one, points: flip(one.points) }
      : disc(one.colour, one.circle[0], -one.circle[1], one.circle[2]),
  ]);
}

export const SHIP_ART: Record<string, Shape[]> = {
  xwing: [
    ...bothSides(
      shape(HULL, -0.08, 0.1, -0.26, 0.74, -0.58, 0.74, -0.68, 0.1),
      bar(HULL, -0.64, 0.42, 0.68, 0.78),
      bar(TRIM, -0.8, -0.04, 0.17, 0.36),
    ),
    shape(HULL, 0.9, 0.04, 0.1, 0.15, -0.72, 0.16, -0.72, -0.16, 0.1, -0.15, 0.9, -0.04),
    bar(GLASS, 0, 0.28, -0.06, 0.06),
  ],
  ywing: [
    bar(TRIM, -0.34, -0.08, -0.5, 0.5),
    ...bothSides(bar(HULL, -0.45, 0.05, 0.38, 0.66), disc(HULL, 0.05, 0.52, 0.14), bar(TRIM, -0.86, -0.45, 0.42, 0.62)),
    bar(HULL, -0.45, 0.4, -0.11, 0.11),
    shape(HULL, 0.9, 0.09, 0.36, 0.28, 0.3, 0, 0.36, -0.28, 0.9, -0.09),
    bar(GLASS, 0.46, 0.66, -0.06, 0.06),
  ],
  yt1300: [
    ...bothSides(shape(HULL, 0.1, 0.54, 0.88, 0.2, 0.88, 0.1, 0.1, 0.1)),
    disc(HULL, -0.18, 0, 0.64),
    shape(TRIM, -0.15, 0.2, 0.2, 0.78, 0.52, 0.74, 0.52, 0.62, 0.26, 0.6, -0.03, 0.1),
    bar(TRIM, -0.25, -0.11, -0.64, 0.64),
    disc(GLASS, -0.18, 0, 0.14),
    ...bothSides(disc(TRIM, -0.56, 0.2, 0.07)),
    disc(TRIM, -0.62, 0, 0.07),
  ],
  tiefighter: [
    ...bothSides(
      shape(HULL, -0.72, 0.66, -0.4, 0.58, 0.4, 0.58, 0.72, 0.66, 0.4, 0.76, -0.4, 0.76),
      shape(TRIM, -0.16, 0.2, 0.16, 0.2, 0.07, 0.6, -0.07, 0.6),
    ),
    disc(HULL, 0, 0, 0.32),
    disc(GLASS, 0.14, 0, 0.13),
  ],
  tieadvanced: [
    shape(TRIM, 0.15, 0.56, -0.3, 0.56, -0.72, 0.16, -0.72, -0.16, -0.3, -0.56, 0.15, -0.56),
    ...bothSides(shape(HULL, -0.84, 0.56, -0.5, 0.5, 0.45, 0.5, 0.8, 0.56, 0.5, 0.8, -0.55, 0.8)),
    disc(HULL, 0.12, 0, 0.3),
    disc(GLASS, 0.25, 0, 0.12),
  ],
  turbolaser: [disc(0x6c7a92, 0.1, 0, 0.55), ...bothSides(bar(0xb4bfd1, -0.95, 0.1, 0.1, 0.26))],
};

export type TokenName = 'focus' | 'evade' | 'stress' | 'ion' | 'lock' | 'stayOnTarget' | 'crit';

/** Each has a shape of its own, so that none depends on colour. */
export const TOKEN_ART: Record<TokenName, Shape[]> = {
  focus: [disc(COLOURS.green, 0, 0, 1), disc(COLOURS.ink, 0, 0, 0.6), disc(COLOURS.green, 0, 0, 0.3)],
  evade: [shape(COLOURS.green, -0.9, -1, 0.1, -1, 1, 0, 0.1, 1, -0.9, 1, 0, 0)],
  stress: [
    shape(COLOURS.danger, 0, -1, 1.1, 0.95, -1.1, 0.95),
    bar(COLOURS.ink, -0.14, 0.14, -0.35, 0.3),
    bar(COLOURS.ink, -0.14, 0.14, 0.48, 0.76),
  ],
  ion: [shape(COLOURS.ion, 0.45, -1.1, -0.8, 0.2, -0.05, 0.2, -0.45, 1.1, 0.8, -0.25, 0.05, -0.25)],
  lock: [
    bar(COLOURS.port, -0.9, 0.9, -0.9, 0.9),
    bar(COLOURS.ink, -0.55, 0.55, -0.55, 0.55),
    bar(COLOURS.ink, -0.25, 0.25, -1, 1),
    bar(COLOURS.ink, -1, 1, -0.25, 0.25),
    disc(COLOURS.port, 0, 0, 0.25),
  ],
  crit: [
    bar(COLOURS.danger, -0.8, 0.8, -1.05, 1.05),
    shape(COLOURS.ink, 0, -0.8, 0.2, -0.2, 0.6, 0, 0.2, 0.2, 0, 0.8, -0.2, 0.2, -0.6, 0, -0.2, -0.2),
  ],
  stayOnTarget: [shape(COLOURS.gold, 0, -1, 1, 0, 0, 1, -1, 0)],
};

export const TOKEN_LABELS: Record<TokenName, string> = {
  focus: 'Focus',
  evade: 'Evade',
  stress: 'Stress',
  ion: 'Ion',
  lock: 'Lock',
  stayOnTarget: 'Stay on Target',
  crit: 'Face-up damage',
};

const SQUAD_TINTS: Record<Side, number[]> = {
  rebels: [0xff8a4c, 0xffb98a, 0xf2c14e, 0xff9d9d],
  imperials: [0x5cb2ff, 0xa8d4ff, 0x7fe3e0, 0xb0b4ff],
};

const SQUAD_OUTLINES = [
  (colour: number) => disc(colour, 0, 0, 1),
  (colour: number) => bar(colour, -0.9, 0.9, -0.85, 0.85),
  (colour: number) => shape(colour, -0.95, -0.85, 0.95, -0.85, 0.95, 0.45, 0, 1.15, -0.95, 0.45),
  (colour: number) => shape(colour, -1.2, 0, -0.6, -0.9, 0.6, -0.9, 1.2, 0, 0.6, 0.9, -0.6, 0.9),
];

/** The badge behind a ship's number. Its outline and tint tell whose ship it is. */
export function squadBadge(seats: SquadSeat[], seatId: string): Shape[] {
  const side = seats.find(({ id }) => id === seatId)?.side ?? 'rebels';
  const index = seats.filter((seat) => seat.side === side).findIndex(({ id }) => id === seatId);
  const outline = SQUAD_OUTLINES[index % SQUAD_OUTLINES.length];
  return outline ? [outline(SQUAD_TINTS[side][index] ?? COLOURS[side])] : [];
}
