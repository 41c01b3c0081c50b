// What harm does to a model.
import type { Art } from '../../../../table/art';
import { TURN, seeded } from '../../../../table/painter';

/** Where shots have struck, as shares of the model's width. Every type of ship has hull under most of them. */
const STRIKES = [
  [-0.14, -0.26],
  [-0.04, 0.04],
  [-0.16, 0.25],
  [0.12, -0.02],
] as const;

export const MOST_SCORCHES = STRIKES.length;

export function scorched(model: Art, scorches: number): Art {
  if (scorches === 0) return model;
  const { width } = model;
  return {
    ...model,
    key: `${model.key}|scorched|${scorches}`,
    paint(painter) {
      model.paint(painter);
      painter.with({ globalCompositeOperation: 'source-atop' }, () => {
        for (const [along, across] of STRIKES.slice(0, scorches))
          painter.at({ x: along * width, y: across * width, scale: width / 48 }, () => {
            painter.oval(-1, 0, 8, 6, painter.radial(0, 0, 6.5, '#0a0604', '#140a06d8', '#2a160800'));
            painter.path('M-2.6 -1.4l1.8 1l0.8 -1.2l0.8 2l1.8 0.6M-0.8 -0.4l-0.4 2', null, 0xff9a3c, 0.7);
            painter.disc(0, 0, 3, painter.radial(0, 0, 3, '#ffb04dcc', '#ff5a1f00'));
          });
      });
    },
  };
}

/** Smoke that trails from a critical hit, for a base of 40. A ship that is destroyed but has yet to fire is ablaze. */
export const smokeArt = (isAblaze: boolean): Art => ({
  key: `smoke|${isAblaze}`,
  width: 84,
  height: 48,
  paint(painter) {
    const next = seeded(3);
    for (const [along, across] of STRIKES.slice(0, isAblaze ? 3 : 1)) {
      const [x, y] = [along * 48, across * 48];
      for (let puff = 8; puff > 0; puff--) {
        const [px, py, radius] = [x - puff * 3.1, y + (next() - 0.5) * puff * 0.7, 2.4 + puff * 0.6];
        painter.at({ alpha: 1 - puff / 10 }, () =>
          painter.disc(px, py, radius, painter.radial(px, py, radius, '#b4b0b0', '#77747abb', '#55555c00')),
        );
      }
      painter.glow(x - 1, y, isAblaze ? 11 : 7, 0xff6a1f, 1);
      painter.oval(x - 2.4, y, 4.4, 1.6, painter.linear(x + 2, 0, x - 7, 0, '#fff6c8', '#ffab3d', '#ff4a1f00'));
    }
  },
});

/** Turned a quarter, since a sprite can be squashed only across its width, and a rolling ship narrows from wing to wing. */
export const sideways = (model: Art): Art => ({
  ...model,
  key: `${model.key}|sideways`,
  paint: (painter) => painter.at({ rotation: TURN / 4 }, () => model.paint(painter)),
});
