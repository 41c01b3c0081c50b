// How tokens, bombs, shots and the squads' badges look. The drawings are original.
import type { Side } from '@shared/play';
import { BOMB_SIZE, type Attack, type BombKind, type CardId, type Ship, type SquadSeat } from '@shared/x-wing/table';
import type { Art } from '../../table/art';
import { TURN, type Painter } from '../../table/painter';
import { COLOURS, blend } from '../../table/palette';

export const DIFFICULTY_COLOURS = { green: COLOURS.green, white: COLOURS.text, red: COLOURS.danger } as const;

const TOKEN_NAMES = ['focus', 'evade', 'lock', 'stress', 'ion', 'stayOnTarget', 'crit'] as const;
export type TokenName = (typeof TOKEN_NAMES)[number];

/** Each kind of token that the ship holds, and how many. */
export function tokensOn({ tokens, locks, faceUp }: Ship): [TokenName, number][] {
  const counts = { ...tokens, lock: locks.length, crit: faceUp.length };
  return TOKEN_NAMES.filter((token) => counts[token] > 0).map((token) => [token, counts[token]]);
}

const DISC = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0';

/** Each has a sign of its own, and the harmful ones have corners, so that none depends on colour. */
const TOKENS: Record<TokenName, { colour: number; edge: string; sign: string }> = {
  focus: {
    colour: COLOURS.green,
    edge: DISC,
    sign: 'M-7 0Q0 -8 7 0Q0 8 -7 0M-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M-1.6 0a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0 -3.2 0',
  },
  evade: { colour: COLOURS.green, edge: DISC, sign: 'M0 -6.4L5.6 4.8L0 1.6L-5.6 4.8z' },
  lock: {
    colour: COLOURS.port,
    edge: DISC,
    sign: 'M-1 -8h2v4.6h-2zM-1 8h2v-4.6h-2zM-8 -1v2h4.6v-2zM8 -1v2h-4.6v-2zM-1.8 0a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0 -3.6 0',
  },
  stress: {
    colour: COLOURS.danger,
    edge: 'M0 -9L9.2 8H-9.2z',
    sign: 'M-1.3 -3.6h2.6l-0.4 6h-1.8zM-1.1 3.8h2.2v2.2h-2.2z',
  },
  ion: {
    colour: COLOURS.ion,
    edge: 'M0 -9.2L8.2 -4.6V4.6L0 9.2L-8.2 4.6V-4.6z',
    sign: 'M2.4 -6.8L-4.4 1.2H-0.6L-2.4 6.8L4.4 -1.4H0.6z',
  },
  stayOnTarget: {
    colour: COLOURS.gold,
    edge: 'M0 -9.2L9.2 0L0 9.2L-9.2 0z',
    sign: 'M-1 -4.6h2V-1h3.6v2H1v3.6h-2V1h-3.6v-2H-1z',
  },
  crit: {
    colour: COLOURS.danger,
    edge: 'M-7.4 -8.8H7.4V8.8H-7.4z',
    sign: 'M0 -7L1.3 -2.6L5 -4.4L2.8 -0.8L6 1.4L2 2L2.6 6.4L-0.2 3L-3.6 5.8L-2.6 1.6L-6 -0.6L-2.2 -1.6z',
  },
};

/** A counter with a lit top and a dark rim. */
function paintChip(painter: Painter, edge: string, colour: number): void {
  const face = painter.linear(-6, -9, 6, 9, blend(colour, 0xffffff, 0.35), colour, blend(colour, COLOURS.ink, 0.2));
  painter.with({ lineJoin: 'round' }, () => painter.path(edge, face, COLOURS.ink, 1.2));
}

export const tokenArt = (kind: TokenName): Art => ({
  key: `token|${kind}`,
  width: 20,
  height: 20,
  paint(painter) {
    paintChip(painter, TOKENS[kind].edge, TOKENS[kind].colour);
    painter.path(TOKENS[kind].sign, COLOURS.ink);
  },
});

export const TOKEN_LABELS: Record<TokenName, string> = {
  focus: 'Focus',
  evade: 'Evade',
  stress: 'Stress',
  ion: 'Ion',
  lock: 'Lock',
  stayOnTarget: 'Stay on Target',
  crit: 'Face-up damage',
};

const CASING = 0x97a3b8;

function paintMine(painter: Painter, radius: number): void {
  painter.disc(0, 0, radius - 0.5, painter.radial(0, 0, radius, '#ff6b6b11', '#ff6b6b22', '#ff6b6b66'), COLOURS.danger);
  for (let spike = 0; spike < 8; spike++)
    painter.at({ rotation: (spike * TURN) / 8 }, () => {
      painter.path('M8 -2L21 -0.6V0.6L8 2z', CASING, COLOURS.ink, 0.5);
      painter.disc(21, 0, 1.4, COLOURS.danger);
    });
  painter.disc(0, 0, 12, painter.radial(-4, -5, 19, 0xe8edf5, CASING, 0x232b3a), COLOURS.ink, 0.6);
}

function paintCharge(painter: Painter, half: number): void {
  painter.box(0.5 - half, 0.5 - half, half * 2 - 1, half * 2 - 1, 0, '#ff6b6b33', COLOURS.danger);
  painter.box(-10, -7, 20, 14, 5, painter.linear(0, -7, 0, 7, 0xe8edf5, CASING, 0x232b3a), COLOURS.ink, 0.6);
  painter.mirrored(() => painter.box(5, -7, 1.8, 14, 0, COLOURS.gold), 'x');
}

/** In millimetres. Each fills its token: a disc for the mine and a square for the charge. */
export const bombArt = (kind: BombKind): Art => ({
  key: `bomb|${kind}`,
  width: BOMB_SIZE[kind],
  height: BOMB_SIZE[kind],
  paint(painter) {
    (kind === 'proximitymines' ? paintMine : paintCharge)(painter, BOMB_SIZE[kind] / 2);
    painter.disc(0, 0, 2.6, COLOURS.danger, COLOURS.ink, 0.6);
    painter.glow(0, 0, 9, 0xff3b30);
  },
});

type Projectile = 'laser' | 'ion' | 'warhead';

const PROJECTILES: Record<CardId, Projectile> = {
  ioncannon: 'ion',
  ioncannonturret: 'ion',
  protontorpedoes: 'warhead',
  assaultmissiles: 'warhead',
  clustermissiles: 'warhead',
  concussionmissiles: 'warhead',
  homingmissiles: 'warhead',
};

export const projectileOf = ({ weapon }: Attack): Projectile => PROJECTILES[weapon] ?? 'laser';

export const getsThrough = ({ outcome }: Attack): boolean => outcome !== null && outcome.hits + outcome.crits > 0;

const SQUAD_TINTS: Record<Side, number[]> = {
  rebels: [0xff8a4c, 0xffb98a, 0xf2c14e, 0xff9d9d],
  imperials: [0x5cb2ff, 0xa8d4ff, 0x7fe3e0, 0xb0b4ff],
};

const BADGE_EDGES = [
  'M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0',
  'M-9.2 -9H9.2V9H-9.2z',
  'M-9.4 -9.2H9.4V5L0 10.2L-9.4 5z',
  'M-10.4 0L-5.8 -9.2H5.8L10.4 0L5.8 9.2H-5.8z',
];

/** The seat's side, and its place among that side's seats. */
function squadOf(seats: SquadSeat[], seatId: string): { side: Side; place: number } {
  const side = seats.find(({ id }) => id === seatId)?.side ?? 'rebels';
  const place = seats.filter((seat) => seat.side === side).findIndex(({ id }) => id === seatId);
  return { side, place: Math.max(0, place) % BADGE_EDGES.length };
}

/** A ship's number on its badge, whose outline and tint tell whose ship it is. */
export function badgeArt(seats: SquadSeat[], seatId: string, number?: number): Art {
  const { side, place } = squadOf(seats, seatId);
  return {
    key: `badge|${side}|${place}|${number}`,
    width: 22,
    height: 22,
    paint(painter) {
      paintChip(painter, BADGE_EDGES[place] ?? DISC, SQUAD_TINTS[side][place] ?? COLOURS[side]);
      painter.text(String(number ?? ''), 0, 0.6, { size: 12.5, weight: 800, colour: COLOURS.ink, room: 16 });
    },
  };
}

const SQUAD_TRIMS: Record<Side, (number | undefined)[]> = {
  rebels: [undefined, 0xf07f24, 0xe8b530, 0xd9508a],
  imperials: [undefined, 0x4f9dff, 0x3fd0c9, 0x9a8cff],
};

const MIRROR_TRIMS: Record<Side, number> = { rebels: 0xf04a24, imperials: 0x2f8cff };

/** In a mirror match both sides fly the same models, so every ship wears its side's stripes. */
export const mirrorTrim = (seats: SquadSeat[], side: Side): number | undefined =>
  seats.some((seat) => seat.side !== seat.faction) ? MIRROR_TRIMS[side] : undefined;

/** The colour of the stripes that a squad's fighters wear. But for a mirror match, the first squad and large ships keep their own. */
export function trimOf(seats: SquadSeat[], { seat, base }: Ship): number | undefined {
  const { side, place } = squadOf(seats, seat);
  return mirrorTrim(seats, side) ?? (base === 'large' ? undefined : SQUAD_TRIMS[side][place]);
}
