// A character cut out of card, on a base in his owner's colour.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { bitmapOf, type Art } from '../../../table/art';
import { TURN, type Painter } from '../../../table/painter';
import { blend, COLOURS, css } from '../../../table/palette';
import { PLAYER_COLOURS } from '../colours';
import { STANDEE } from '../scene/standing';
import { figureOf } from './portraits';

/** How far below a standee's centre its base is. */
export const FEET = STANDEE.height / 2 - 6;
const FIGURE = { y: -2.5, scale: 0.37 };

/** The figure, with an edge in its owner's colour, so that a dark one shows against the night. */
function paintCutOut(painter: Painter, id: CharacterId): void {
  const { context } = painter;
  const { a, b } = context.getTransform();
  const density = Math.hypot(a, b);
  const figure = bitmapOf(figureOf(id), density * FIGURE.scale);
  painter.at({ y: FIGURE.y, scale: 1 / density }, () => {
    const copy = () => context.drawImage(figure, -figure.width / 2, -figure.height / 2);
    for (let turn = TURN / 8; turn < TURN; turn += TURN / 4) {
      const offset = { shadowOffsetX: Math.cos(turn) * density, shadowOffsetY: Math.sin(turn) * density };
      painter.with({ shadowColor: css(PLAYER_COLOURS[id]), ...offset }, copy);
    }
    copy();
  });
  figure.close();
}

export const standeeOf = (id: CharacterId, state: 'free' | 'jailed' | 'frozen'): Art => ({
  key: `standee|${id}|${state}`,
  ...STANDEE,
  paint(painter) {
    const colour = PLAYER_COLOURS[id];
    const top = painter.linear(-10, FEET - 4, 10, FEET + 4, blend(colour, 0xffffff, 0.4), colour, colour);
    painter.oval(0, FEET + 1.8, 13, 4, blend(colour, 0, 0.5));
    painter.oval(0, FEET, 13, 4, top);
    if (state === 'frozen') painter.box(-13, -24.5, 26, 43, 1.5, '#4b5565', '#a9b5c6');
    paintCutOut(painter, id);
    if (state === 'frozen') painter.box(-13, -24.5, 26, 43, 1.5, painter.linear(-13, -24, 13, 19, '#b9c6d8b0', '#4b5565b0'));
    if (state !== 'jailed') return;
    for (const x of [-12, -5, 5, 12]) painter.line(x, -23, x, FEET + 1, '#ff8f86', 1.1);
    painter.box(-13.5, -25, 27, 2.5, 1, '#8e9ab0');
  },
});

export const SHADOW: Art = {
  key: 'standee-shadow',
  width: 40,
  height: 18,
  paint: (painter) => [15, 13].forEach((reach) => painter.oval(2.5, 3, reach, reach / 3, '#00000050')),
};

/** Behind the standee whose turn it is. */
export const SPOTLIGHT: Art = {
  key: 'spotlight',
  width: 60,
  height: 60,
  paint(painter) {
    const beam = painter.linear(0, -28, 0, FEET, css(COLOURS.gold, 0), css(COLOURS.gold, 0.65));
    painter.glow(0, 2, 28, COLOURS.gold, 0.6);
    painter.box(-16, -28, 32, 29 + FEET, 0, beam);
    painter.oval(0, FEET + 1, 16, 6.5, '#2a2008', '#fff0b8', 2);
  },
};

/** It points up, from a standee into its space. */
export const pointerOf = (id: CharacterId): Art => ({
  key: `pointer|${id}`,
  width: 14,
  height: 12,
  paint: (painter) => painter.path('M0-4 6 3H-6z', PLAYER_COLOURS[id], COLOURS.ink),
});
