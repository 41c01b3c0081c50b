// Light, fire and smoke. Each is painted once, and animated by its size and opacity.
import type { Art } from '../../../../table/art';
import { TURN, seeded, type Painter } from '../../../../table/painter';
import { blend, COLOURS, css } from '../../../../table/palette';

/** Round art is this far from its middle to its edge, so a radius in pixels divided by it is a scale. */
export const RADIUS = 20;
const WHITE = 0xffffff;

const round = (key: string, paint: Art['paint']): Art => ({ key, width: RADIUS * 2, height: RADIUS * 2, paint });
const fading = (colour: number, ...strengths: number[]) => strengths.map((strength) => css(colour, strength));

export const glowArt = (colour: number): Art =>
  round(`glow|${colour}`, (painter) =>
    painter.disc(0, 0, RADIUS, painter.radial(0, 0, RADIUS, ...fading(colour, 0.95, 0.55, 0.22, 0.06, 0))),
  );

/** A white-hot point with four rays. */
export const flashArt = (colour: number): Art =>
  round(`flash|${colour}`, (painter) => {
    glowArt(colour).paint(painter);
    const ray = painter.radial(0, 0, RADIUS, WHITE, blend(colour, WHITE, 0.5), css(colour, 0));
    painter.path('M-20 0-1.3-1.3 0-15 1.3-1.3 20 0 1.3 1.3 0 15-1.3 1.3Z', ray);
    painter.disc(0, 0, 8, painter.radial(0, 0, 8, WHITE, css(WHITE, 0.8), css(WHITE, 0)));
  });

export const ringArt = (colour: number): Art =>
  round(`ring|${colour}`, (painter) => {
    const wave = painter.context.createRadialGradient(0, 0, RADIUS * 0.76, 0, 0, RADIUS);
    wave.addColorStop(0, css(colour, 0));
    wave.addColorStop(0.7, css(colour, 0.5));
    wave.addColorStop(0.9, css(blend(colour, WHITE, 0.5)));
    wave.addColorStop(1, css(colour, 0));
    painter.disc(0, 0, RADIUS, wave);
  });

/** It flies toward +x. */
export const boltArt = (colour: number): Art => ({
  key: `bolt|${colour}`,
  width: 56,
  height: 14,
  paint(painter) {
    for (const half of [6.5, 5.2, 4, 3])
      painter.box(-21 - half, -half, 42 + half * 2, half * 2, half, css(colour, 0.42 / (half - 1.5)));
    painter.box(-23, -2, 46, 4, 2, painter.linear(-23, 0, 23, 0, css(colour, 0.5), colour, colour));
    painter.box(-20, -0.9, 42, 1.8, 0.9, painter.linear(-20, 0, 22, 0, css(WHITE, 0.3), WHITE, WHITE));
  },
});

export const sparkArt = (colour: number): Art => ({
  key: `spark|${colour}`,
  width: 14,
  height: 3,
  paint: (painter) => painter.path('M-7 0 5-1 7 0 5 1Z', painter.linear(-7, 0, 7, 0, css(colour, 0.2), colour, WHITE)),
});

export const missileArt: Art = {
  key: 'missile',
  width: 30,
  height: 12,
  paint(painter) {
    painter.path('M-15 0-3-2V2Z', painter.linear(-15, 0, -3, 0, '#ff7a2a00', '#ffa23c', '#fff6d8'));
    painter.glow(-4, 0, 6, 0xffa23c);
    painter.path('M-4-4 1-1.5V1.5L-4 4Z', 0xc8433a);
    painter.path('M-3-1.6H8L13 0 8 1.6H-3Z', painter.linear(0, -2, 0, 2, WHITE, 0x8792a4), COLOURS.ink, 0.4);
  },
};

/** Soft balls, the smaller ones nearer the edge. `colours` run from the middle of each to its rim. */
function paintBillows(painter: Painter, seed: number, reach: number, colours: string[]): void {
  const luck = seeded(seed);
  for (let billow = 13; billow >= 0; billow--) {
    const [angle, out] = [billow * 2.4 + luck(), Math.sqrt(billow / 13) * reach * 0.62];
    const [x, y, radius] = [Math.cos(angle) * out, Math.sin(angle) * out, (reach - out) * (0.6 + luck() * 0.35)];
    painter.disc(x, y, radius, painter.radial(x - radius * 0.1, y - radius * 0.1, radius * 0.9, ...colours));
  }
}

export const fireArt = (variety: number): Art =>
  round(`fire|${variety}`, (painter) => {
    paintBillows(painter, variety, RADIUS, ['#ffd066', '#ff9228', '#e04812d0', '#8c1c0800']);
    paintBillows(painter, variety + 9, RADIUS * 0.72, ['#fffbe6', '#ffe07ad0', '#ff9d2e70', '#ff9d2e00']);
  });

export const smokeArt = (variety: number): Art =>
  round(`smoke|${variety}`, (painter) =>
    paintBillows(painter, variety + 20, RADIUS, ['#4d4a4ed0', '#26242ac0', '#121116a0', '#12111600']),
  );

/** A bubble of six-sided cells, brightest at +x, where it is struck. */
export const shieldArt: Art = round('shield', (painter) => {
  const { shield } = COLOURS;
  const skin = painter.radial(0, 0, RADIUS - 1, ...fading(shield, 0.04, 0.06, 0.1, 0.22, 0.62));
  const cells = painter.radial(RADIUS, 0, RADIUS * 2, css(WHITE, 0.95), ...fading(shield, 0.5, 0.12));
  painter.clipped(
    () => painter.disc(0, 0, RADIUS - 1, skin),
    () => {
      for (let cell = 0; cell < 63; cell++) {
        const [column, row] = [(cell % 9) - 4, Math.floor(cell / 9) - 3];
        const [x, y] = [column * 5.1, (row + (column % 2) / 2) * 5.9];
        const corners = [0, 1, 2, 3].map((side) => (side * TURN) / 6);
        painter.path(
          `M${corners.map((at) => `${x + Math.cos(at) * 3.4} ${y + Math.sin(at) * 3.4}`).join(' ')}`,
          null,
          cells,
          0.35,
        );
      }
    },
  );
  painter.disc(0, 0, RADIUS - 1, null, painter.linear(-RADIUS, 0, RADIUS, 0, css(shield, 0.6), shield, WHITE), 0.9);
});

/** Lightning that crawls over a ship. */
export const crackleArt = (variety: number): Art =>
  round(`crackle|${variety}`, (painter) => {
    const luck = seeded(variety);
    for (let fork = 0; fork < 7; fork++) {
      const joints = [2, 6, 9, 12, 15, 18].map((reach) => {
        const angle = (fork / 7) * TURN + variety + (luck() - 0.5) * (6 / (reach + 2));
        return `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
      });
      painter.path(`M${joints.join(' ')}`, null, css(COLOURS.ion, 0.55), 1.8);
      painter.path(`M${joints.join(' ')}`, null, WHITE, 0.5);
    }
  });

/** One of `pieces` scorched wedges of a model, still about the model's own middle. */
export const shardArt = (model: Art, piece: number, pieces: number): Art => ({
  ...model,
  key: `shard|${piece}|${pieces}|${model.key}`,
  paint(painter) {
    const reach = model.width;
    const at = (share: number, out: number) => {
      const angle = ((piece + share) / pieces) * TURN;
      return [Math.cos(angle) * out, Math.sin(angle) * out] as const;
    };
    const outline = [at(0, 0), at(0.2, reach / 6), at(-0.1, reach / 4), at(0, reach), at(1, reach), at(1.2, reach / 6)];
    painter.clipped(
      () => painter.poly(outline, null),
      () => model.paint(painter),
    );
    painter.with({ globalCompositeOperation: 'source-atop' }, () =>
      painter.disc(0, 0, reach, painter.radial(0, 0, reach / 2, '#ffd27a', '#e2501cc0', '#140c0c40', '#140c0c20')),
    );
  },
});
