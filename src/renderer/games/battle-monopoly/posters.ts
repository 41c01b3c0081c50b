// The game's pictures for the screens round it.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { Art } from '../../table/art';
import { css } from '../../table/palette';
import { FILM } from '../../ui/film';
import { COVER, PARADE, type Posters } from '../../ui/game-ui';
import { landscapeOf } from './art/landscapes';
import { figureOf } from './art/portraits';
import { PLAYER_COLOURS } from './colours';
import { winnersOf } from './wording';

/** A character on a plinth, lit from behind in their own colour. */
export const championOf = (id: CharacterId): Art => ({
  key: `champion|${id}`,
  width: 110,
  height: 140,
  paint(painter) {
    const colour = PLAYER_COLOURS[id];
    painter.disc(0, -8, 55, painter.radial(0, -8, 55, css(colour, 0.55), css(colour, 0.2), css(colour, 0)));
    painter.oval(0, 58, 33, 8, 0x0a0e16);
    painter.oval(0, 54, 33, 8, painter.linear(-33, 0, 33, 0, 0x46536b, 0x161c27), colour, 1.4);
    painter.at({ y: -3 }, () => figureOf(id).paint(painter));
  },
});

/** From the back of the group to its front, each with its place from the middle. */
const CAST: [CharacterId, number][] = [
  ['artoo', -3.5],
  ['stormtrooper', 3.5],
  ['chewie', -2.6],
  ['boba', 2.6],
  ['leia', -1.7],
  ['han', 1.7],
  ['luke', -0.6],
  ['vader', 0.6],
];

const cover: Art = {
  key: 'monopoly-cover',
  ...COVER,
  isOpaque: true,
  paint(painter) {
    landscapeOf('tatooine', COVER.width, COVER.height).paint(painter);
    for (const [id, place] of CAST) {
      const scale = 1.42 - Math.abs(place) * 0.15;
      painter.at({ x: place * 44, y: 4 - Math.abs(place), scale }, () => figureOf(id).paint(painter));
    }
  },
};

export const posters: Posters<MonopolyTypes> = {
  backdrop: landscapeOf('coruscant', FILM.width, FILM.height),
  cover,
  parade(_view, result) {
    const winners = winnersOf(result);
    const room = Math.min(130, PARADE.width / (winners.length + 0.6));
    return {
      key: `champions|${winners.join()}`,
      ...PARADE,
      paint: (painter) =>
        winners.forEach((id, place) =>
          painter.at({ x: (place - (winners.length - 1) / 2) * room, scale: Math.min(1.42, room / 58) }, () =>
            championOf(id).paint(painter),
          ),
        ),
    };
  },
};
