// The picture of each of the four decks.
import type { Region } from '@shared/battle-monopoly/board';
import type { Side } from '@shared/play';
import type { Art } from '../../../table/art';
import { modelOf } from '../../../table/models';
import { landscapeOf } from '../art/landscapes';
import { bustOf } from '../art/portraits/foes';

const [WIDTH, HEIGHT] = [300, 110];

const PICTURES: Record<Side, Record<'cards' | 'adventures', [where: Region | null, leader: string, escort: string]>> = {
  rebels: { cards: ['yavin', 'xwing', 'ywing'], adventures: ['tatooine', 'yt1300', 'xwing'] },
  imperials: { cards: [null, 'destroyer', 'tiefighter'], adventures: ['cloudCity', 'firespray31', 'tieinterceptor'] },
};

export const deckArtOf = (side: Side, deck: 'cards' | 'adventures'): Art => ({
  key: `deck|${side}|${deck}`,
  width: WIDTH,
  height: HEIGHT,
  isOpaque: true,
  paint(painter) {
    const [where, leader, escort] = PICTURES[side][deck];
    landscapeOf(where, WIDTH, HEIGHT).paint(painter);
    for (const [ship, x, y, size] of [
      [escort, -78, -16, 44],
      [escort, -52, 24, 54],
      [leader, 30, -2, 104],
    ] as const) {
      const model = modelOf(ship);
      painter.at({ x, y, rotation: -0.3, scale: size / model.width }, () => model.paint(painter));
    }
  },
});

/** An Encounter's card shows who it is, in its deck's country. */
export const encounterArtOf = (side: Side, name: string): Art => ({
  key: `encounter|${side}|${name}`,
  width: WIDTH,
  height: HEIGHT,
  isOpaque: true,
  paint(painter) {
    landscapeOf(PICTURES[side].adventures[0], WIDTH, HEIGHT).paint(painter);
    painter.at({ y: 3, scale: 1.2 }, () => bustOf(name)(painter));
  },
});
