// Original drawings of ships from above, facing +x.
import { bar, bothSides, disc, shape, type Shape } from './shapes';

const HULL = 0xe8edf5;
const TRIM = 0x97a3b8;
const GLASS = 0x1b2433;

const SHIP_ART: Record<string, Shape[]> = {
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
  awing: [
    ...bothSides(
      bar(TRIM, -0.86, -0.3, 0.24, 0.44),
      bar(HULL, -0.92, -0.5, 0.31, 0.37),
      bar(TRIM, -0.3, 0.26, 0.62, 0.7),
    ),
    shape(HULL, 0.88, 0.2, -0.2, 0.62, -0.5, 0.56, -0.58, 0, -0.5, -0.56, -0.2, -0.62, 0.88, -0.2),
    shape(TRIM, 0.88, 0.05, 0.2, 0.14, 0.2, -0.14, 0.88, -0.05),
    shape(GLASS, 0.12, 0, 0, 0.11, -0.34, 0.11, -0.34, -0.11, 0, -0.11),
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
  tieinterceptor: [
    ...bothSides(
      shape(TRIM, -0.42, 0.2, -0.1, 0.2, -0.2, 0.56, -0.34, 0.56),
      shape(HULL, 0.94, 0.42, -0.4, 0.82, -0.8, 0.66, -0.64, 0.5),
    ),
    disc(HULL, -0.26, 0, 0.3),
    disc(GLASS, -0.13, 0, 0.12),
  ],
  firespray31: [
    ...bothSides(
      bar(TRIM, -0.48, -0.34, 0.3, 0.7),
      shape(HULL, 0, 0.64, -0.14, 0.84, -0.68, 0.84, -0.8, 0.64),
      bar(TRIM, 0.7, 0.94, 0.14, 0.2),
    ),
    shape(HULL, 0.86, 0.12, 0.4, 0.18, -0.16, 0.44, -0.16, -0.44, 0.4, -0.18, 0.86, -0.12),
    disc(HULL, -0.38, 0, 0.5),
    shape(TRIM, 0.6, 0.05, -0.2, 0.24, -0.62, 0.2, -0.62, -0.2, -0.2, -0.24, 0.6, -0.05),
    shape(GLASS, 0, 0, -0.2, 0.14, -0.5, 0.11, -0.5, -0.11, -0.2, -0.14),
  ],
  destroyer: [
    shape(HULL, 1, 0, -0.85, 0.62, -0.85, -0.62),
    shape(TRIM, 0.2, 0, -0.85, 0.26, -0.85, -0.26),
    bar(GLASS, -0.72, -0.56, -0.3, 0.3),
  ],
  turbolaser: [disc(0x6c7a92, 0.1, 0, 0.55), ...bothSides(bar(0xb4bfd1, -0.95, 0.1, 0.1, 0.26))],
};

export const shipArt = (ship: string): Shape[] => SHIP_ART[ship] ?? [];
