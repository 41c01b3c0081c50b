import { SPACES, groupOf } from '@shared/battle-monopoly/board';
import { deedIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { useMemo } from 'react';
import type { Art } from '../../table/art';
import { boxAround, centreOf, grown } from '../../table/boxes';
import { COLOURS } from '../../table/palette';
import { copier } from '../../ui/film';
import { Painting } from '../../ui/Painting';
import { landscapeOf } from './art/landscapes';
import { portraitOf } from './art/portraits';
import { PLAYER_COLOURS, REGION_COLOURS } from './colours';
import { BoardLayout, INWARD, cut, gridIn } from './scene/layout';

const SIZE = { width: 480, height: 270 };
const board = new BoardLayout(boxAround({ x: 0, y: 0 }, SIZE.width, SIZE.height));
/** Every thumbnail is made of the same board and the same eight portraits. */
const copy = copier();

const BOARD: Art = {
  key: 'small-board',
  ...SIZE,
  isOpaque: true,
  paint(painter) {
    landscapeOf('yavin', SIZE.width, SIZE.height).paint(painter);
    for (const space of SPACES) {
      const [cell, region] = [board.cell(space), groupOf(space)];
      const [band, face] = cut(grown(cell, -1), INWARD[cell.edge], region ? 9 : 0);
      painter.box(cell.x, cell.y, cell.width, cell.height, 0, COLOURS.ink);
      painter.box(face.x, face.y, face.width, face.height, 2, region ? 0x35425a : 0x1c2536);
      if (region) painter.box(band.x, band.y, band.width, band.height, 0, REGION_COLOURS[region]);
    }
  },
};

/** The board, with a bar in the owner's colour on each deed, and in its middle those who are still playing. */
const artOf = (view: View): Art => ({
  key: 'monopoly-thumbnail',
  ...SIZE,
  isOpaque: true,
  paint(painter) {
    copy(painter, BOARD, {});
    for (const space of SPACES) {
      const [{ owner }, { x, y }] = [deedIn(view, space), centreOf(board.cell(space))];
      if (owner) painter.box(x - 11, y - 5, 22, 10, 5, PLAYER_COLOURS[owner]);
    }
    const playing = view.players.filter(({ isBankrupt }) => !isBankrupt);
    for (const [{ id }, box] of gridIn(grown(board.middle, -8), playing, { width: 110, height: 110 }))
      copy(painter, portraitOf(id), { ...centreOf(box), scale: box.width / 110 });
    playing.forEach(({ id, space }, seat) => {
      const { x, y } = centreOf(board.cell(space));
      const before = playing.slice(0, seat).filter((other) => other.space === space).length;
      copy(painter, portraitOf(id), { x: x - Math.sign(x) * before * 18, y, scale: 0.34 }, 0.34);
    });
  },
});

export function Thumbnail({ view }: { view: View }) {
  return <Painting art={useMemo(() => artOf(view), [view])} className="thumbnail" />;
}
