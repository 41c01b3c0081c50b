// The units on a lot. Each stands on a pad of its own, so that they are counted like pips.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Force } from '@shared/battle-monopoly/table';
import type { Art } from '../../../table/art';
import { centreOf, type Box } from '../../../table/boxes';
import { modelOf } from '../../../table/models';
import { TURN } from '../../../table/painter';
import { COLOURS } from '../../../table/palette';
import { PLAYER_COLOURS } from '../colours';
import { gridIn } from '../scene/layout';
import { unitShip } from './ships';

export interface Fleet extends Force {
  owner: CharacterId;
  areMercs: boolean;
}

const PAD = 40;
const MOST_SHOWN = 4;
/** A lone fighter must not pass for a capital ship, so it is no larger than this share of the lot's room. */
const FIGHTER_SHARE = 0.74;

function padOf({ owner, areMercs }: Fleet, unit: keyof Force, count: number): Art {
  const isHired = areMercs && unit === 'fighters';
  const ship = unitShip(owner, unit, isHired);
  const model = modelOf(ship, PLAYER_COLOURS[owner]);
  const mark = `${isHired ? 'M' : ''}${count > 1 ? count : ''}`;
  return {
    key: `pad|${owner}|${model.key}|${mark}`,
    width: PAD,
    height: PAD,
    paint(painter) {
      const style = [painter.radial(-4, -6, 26, '#46536d', '#0a0f18'), PLAYER_COLOURS[owner], 2] as const;
      painter.disc(0, 0, 20, '#05080e');
      if (unit === 'capitals') painter.box(-19, -19, 38, 38, 7, ...style);
      else painter.disc(0, 0, 17.8, ...style);
      painter.at({ rotation: -TURN / 4, scale: (ship === 'tiefighter' ? 41 : 46) / model.width }, () =>
        model.paint(painter),
      );
      const colour = isHired ? COLOURS.gold : '#fff';
      if (mark)
        painter.text(mark, 19, 11, { size: 19, colour, weight: 800, align: 'right', isOutlined: true, room: 37 });
    },
  };
}

/** Up to four fighters stand one by one. More, or an escort for a capital ship, are one with a count. */
export function berthsOf(fleet: Fleet, room: Box) {
  const isCounted = fleet.capitals > 0 || fleet.fighters > MOST_SHOWN;
  const pads = (['capitals', 'fighters'] as const).flatMap((unit) => {
    const counts = isCounted && fleet[unit] > 0 ? [fleet[unit]] : Array<number>(fleet[unit]).fill(1);
    return counts.map((count, before) => ({ unit, count: count + before, art: padOf(fleet, unit, count) }));
  });
  const most = Math.min(room.width, room.height) * (isCounted ? 1 : FIGHTER_SHARE);
  return gridIn(room, pads, { width: most, height: most }).map(([pad, box]) => ({
    ...pad,
    ...centreOf(box),
    scale: box.width / PAD,
  }));
}
