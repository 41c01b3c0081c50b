// The eight characters, as a round portrait and as a standing figure.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Art } from '../../../../table/art';
import { css } from '../../../../table/palette';
import { PLAYER_COLOURS } from '../../colours';
import { darker, lighter, type Likeness } from './brush';
import { artoo, chewie } from './companions';
import { boba, stormtrooper, vader } from './helmets';
import { han, leia, luke } from './people';

const LIKENESSES: Record<CharacterId, Likeness> = { luke, leia, han, chewie, artoo, vader, boba, stormtrooper };

const ROUNDED = { lineJoin: 'round', lineCap: 'round' } as const;

/** 100 units across, with a ring in the owner's colour. */
export const portraitOf = (id: CharacterId): Art => ({
  key: `portrait|${id}`,
  width: 100,
  height: 100,
  paint(painter) {
    const colour = PLAYER_COLOURS[id];
    const { a, b } = painter.context.getTransform();
    // A small portrait has a thicker ring and a closer face, so that both can still be read.
    const isSmall = Math.hypot(a, b) < 0.45;
    const ring = isSmall ? 8 : 4;
    const backdrop = painter.radial(-10, -16, 70, lighter(colour, 0.15), darker(colour, 0.45), darker(colour, 0.88));
    painter.clipped(
      () => painter.disc(0, 0, 48, backdrop),
      () => {
        Object.assign(painter.context, ROUNDED);
        painter.at(isSmall ? { y: 9, scale: 1.14 } : { y: 3 }, () => {
          LIKENESSES[id].shoulders(painter);
          LIKENESSES[id].head(painter);
        });
        painter.box(-50, 30, 100, 20, 0, painter.linear(0, 30, 0, 50, '#05060c00', '#05060c70'));
      },
    );
    const metal = painter.linear(-35, -35, 35, 35, lighter(colour, 0.35), colour, colour, darker(colour, 0.2));
    painter.disc(0, 0, 49 - ring, null, css(0x05060c, 0.6), 1.5);
    painter.disc(0, 0, 49.5 - ring / 2, null, metal, ring);
  },
});

/** 64 by 120 units, with its feet 58 below its origin. The head is large, so that a small figure is still known. */
export const figureOf = (id: CharacterId): Art => ({
  key: `figure|${id}`,
  width: 64,
  height: 120,
  paint: (painter) =>
    painter.with(ROUNDED, () => {
      LIKENESSES[id].body(painter);
      painter.at({ y: id === 'artoo' ? -8 : -30, scale: id === 'artoo' ? 0.72 : 0.68 }, () =>
        LIKENESSES[id].head(painter),
      );
    }),
});
