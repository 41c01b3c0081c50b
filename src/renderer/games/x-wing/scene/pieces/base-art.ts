// A ship's base and the marks round it, in millimetres and facing +x. The outer edge of a base is the one that is measured.
import { toRadians } from '@shared/geometry/plane';
import { ARC_DEGREES, BASE_SIZE, type BaseSize } from '@shared/x-wing/table';
import type { Art } from '../../../../table/art';
import { TURN, type Painter } from '../../../../table/painter';
import { COLOURS, blend, css } from '../../../../table/palette';

/** Below this many pixels to the millimetre, lines are painted thicker. */
export const FAR = 0.95;

export interface BaseLook {
  base: BaseSize;
  colour: number;
  isFar: boolean;
}

function baseSized(name: string, look: BaseLook, margin: number, paint: (painter: Painter, half: number) => void): Art {
  const size = BASE_SIZE[look.base];
  return {
    key: `${name}|${look.base}|${look.colour}|${look.isFar}`,
    width: size + margin * 2,
    height: size + margin * 2,
    paint: (painter) => paint(painter, size / 2),
  };
}

const spreadOf = (base: BaseSize) => (BASE_SIZE[base] / 2) * Math.tan(toRadians(ARC_DEGREES[base] / 2));

/** The line lies just inside the square. */
function edge(painter: Painter, half: number, colour: string | number, width: number, dashes: number[] = []): void {
  const inner = half - width / 2;
  painter.with({}, () => {
    painter.context.setLineDash(dashes);
    painter.box(-inner, -inner, inner * 2, inner * 2, 0, null, colour, width);
  });
}

/** The arc as a lit wedge, a bar along the front edge, and an arrowhead beyond it. */
function front(painter: Painter, { base, colour, isFar }: BaseLook, strength: number): void {
  const [half, spread] = [BASE_SIZE[base] / 2, spreadOf(base)];
  const [bar, arrow] = isFar ? [3.6, 9] : [2, 4.4];
  const wedge = painter.linear(0, 0, half, 0, css(colour, 0.05), css(colour, (isFar ? 0.75 : 0.62) * strength));
  painter.path(`M${half} ${-spread}L0 0L${half} ${spread}`, wedge, css(colour, 0.9 * strength), isFar ? 0.9 : 0.5);
  const bright = css(blend(colour, 0xffffff, 0.3), 0.4 + 0.6 * strength);
  painter.box(half - bar, -spread, bar, spread * 2, 0, bright);
  painter.path(`M${half + 0.7} ${-arrow}l${arrow * 0.9} ${arrow}l${-arrow * 0.9} ${arrow}z`, bright);
}

/** The front of a ship that has had its turn is unlit. */
export const baseArt = (look: BaseLook, hasActed: boolean, hasRearArc: boolean): Art =>
  baseSized(`base|${hasActed}|${hasRearArc}`, look, look.isFar ? 9 : 5, (painter, half) => {
    const { base, colour, isFar } = look;
    const glass = css(blend(isFar ? COLOURS.ink : COLOURS.line, colour, 0.1), 0.8);
    painter.box(-half, -half, half * 2, half * 2, 0, glass);
    if (hasRearArc)
      painter.path(`M${-half} ${-spreadOf(base)}L0 0L${-half} ${spreadOf(base)}`, css(colour, 0.14), colour, 0.4);
    edge(painter, half, css(colour, hasActed ? 0.65 : 0.95), isFar ? 1.3 : 0.9);
    front(painter, look, hasActed ? 0.4 : 1);
  });

export const ghostBaseArt = (look: BaseLook): Art =>
  baseSized('ghost-base', look, look.isFar ? 9 : 5, (painter, half) => {
    painter.box(-half, -half, half * 2, half * 2, 0, css(look.colour, 0.1));
    edge(painter, half, look.colour, look.isFar ? 2 : 1.1, [4, 2.5]);
    front(painter, look, 0.6);
  });

/** `halo` is for the ship that the table is about, `corners` for one pointed at, and `dashes` for a target or a fault. */
export type Ring = 'halo' | 'corners' | 'dashes';

export const ringArt = (look: BaseLook, ring: Ring): Art =>
  baseSized(`ring|${ring}`, look, 12, (painter, half) => {
    const width = look.isFar ? 2.4 : 1.3;
    const reach = half + 1.6 + width;
    if (ring === 'dashes') return edge(painter, reach, look.colour, width, [5, 3]);
    const corner = `M${reach} ${reach - 11}V${reach}H${reach - 11}`;
    if (ring === 'halo')
      for (let step = 1; step <= 7; step++) {
        const out = half + step * 1.5 - 0.75;
        painter.box(-out, -out, out * 2, out * 2, step * 1.4, null, css(look.colour, 0.6 * (1 - step / 8) ** 2), 1.5);
      }
    if (ring === 'halo') edge(painter, reach, look.colour, width / 2);
    for (let side = 0; side < 4; side++)
      painter.at({ rotation: (side * TURN) / 4 }, () => painter.path(corner, null, look.colour, width * 1.3));
  });

/** The sight that a lock lays on its target. It is 48 across, for a piece of 40. */
export const RETICLE: Art = {
  key: 'reticle',
  width: 48,
  height: 48,
  paint(painter) {
    for (const [colour, width] of [['#0b0f16aa', 2.8] as const, [COLOURS.port, 1.4] as const])
      for (let side = 0; side < 4; side++)
        painter.at({ rotation: (side * TURN) / 4 }, () => {
          painter.arc(0, 0, 18.5, -0.46, 0.46, colour, width);
          painter.line(14, 0, 23, 0, colour, width);
        });
  },
};

/** The grip by which a ship being deployed is turned, in pixels. */
export const HANDLE: Art = {
  key: 'handle',
  width: 24,
  height: 24,
  paint(painter) {
    painter.disc(0, 0, 10.5, painter.linear(0, -10, 0, 10, 0xffe9a3, 0xf2b632), COLOURS.ink, 1.5);
    painter.arc(-3, 0, 6.4, -0.7, 0.7, COLOURS.ink, 1.6);
    painter.mirrored(() => painter.path('M4 4.4L-0.8 6.8L-0.2 1.6z', COLOURS.ink));
  },
};
