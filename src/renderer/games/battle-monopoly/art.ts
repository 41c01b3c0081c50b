// Original drawings of the tokens, y down. Each has a shape of its own, so that none depends on colour.
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { COLOURS } from '../../table/palette';
import { bar, disc, shape, type Shape } from '../../table/shapes';
import { PLAYER_COLOURS } from './colours';

const { ink: INK } = COLOURS;

const hexagon = (colour: number, radius: number) =>
  shape(
    colour,
    ...[0, 1, 2, 3, 4, 5].flatMap((corner) => [
      Math.sin((corner * Math.PI) / 3) * radius,
      Math.cos((corner * Math.PI) / 3) * radius,
    ]),
  );

const EMBLEMS: Record<CharacterId, (ground: number) => Shape[]> = {
  luke: () => [
    shape(INK, 0.46, -0.62, 0.62, -0.46, -0.1, 0.26, -0.26, 0.1),
    shape(INK, -0.38, 0.1, -0.1, 0.38, -0.4, 0.68, -0.68, 0.4),
  ],
  leia: (ground) => [
    disc(INK, -0.5, 0, 0.28),
    disc(INK, 0.5, 0, 0.28),
    disc(INK, 0, -0.04, 0.44),
    disc(ground, 0, 0.1, 0.27),
  ],
  han: () => [
    bar(INK, -0.55, 0.35, -0.26, 0.08),
    bar(INK, 0.3, 0.72, -0.2, -0.02),
    shape(INK, -0.5, 0, -0.14, 0, -0.28, 0.56, -0.6, 0.5),
    bar(INK, -0.3, 0.16, -0.48, -0.34),
  ],
  chewie: (ground) => [
    shape(INK, -0.7, -0.3, -0.3, -0.7, 0.7, 0.3, 0.3, 0.7),
    ...[-0.3, 0, 0.3].map((at) =>
      shape(ground, at - 0.2, at + 0.08, at + 0.08, at - 0.2, at + 0.2, at - 0.08, at - 0.08, at + 0.2),
    ),
  ],
  artoo: (ground) => [
    disc(INK, 0, -0.26, 0.36),
    bar(INK, -0.36, 0.36, -0.26, 0.44),
    bar(INK, -0.6, -0.43, -0.12, 0.6),
    bar(INK, 0.43, 0.6, -0.12, 0.6),
    bar(ground, -0.36, 0.36, -0.2, -0.12),
    disc(ground, 0, -0.38, 0.1),
  ],
  vader: (ground) => [
    disc(INK, 0, -0.2, 0.44),
    shape(INK, -0.44, -0.2, 0.44, -0.2, 0.68, 0.48, -0.68, 0.48),
    bar(ground, -0.32, -0.06, -0.14, 0.02),
    bar(ground, 0.06, 0.32, -0.14, 0.02),
    shape(ground, 0, 0.12, 0.18, 0.4, -0.18, 0.4),
  ],
  boba: () => [
    bar(INK, -0.56, 0.56, -0.34, -0.06),
    bar(INK, -0.14, 0.14, -0.1, 0.66),
    bar(INK, 0.46, 0.56, -0.6, -0.3),
  ],
  stormtrooper: () => [
    bar(INK, -0.6, 0.6, -0.42, -0.3),
    shape(INK, -0.52, -0.2, -0.08, -0.2, -0.42, 0.12),
    shape(INK, 0.52, -0.2, 0.08, -0.2, 0.42, 0.12),
    shape(INK, 0, 0.1, 0.34, 0.42, 0, 0.28, -0.34, 0.42),
  ],
};

/** Rebels are round and Imperials six-sided. */
export function tokenArt(id: CharacterId): Shape[] {
  const colour = PLAYER_COLOURS[id];
  const base =
    sideOf(id) === 'rebels'
      ? [disc(INK, 0, 0, 1.12), disc(colour, 0, 0, 1)]
      : [hexagon(INK, 1.2), hexagon(colour, 1.07)];
  return [...base, ...EMBLEMS[id](colour)];
}
