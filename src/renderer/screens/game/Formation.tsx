import type { Side } from '@shared/play';
import type { Art } from '../../table/art';
import { modelOf } from '../../table/models';
import { TURN } from '../../table/painter';
import { COLOURS } from '../../table/palette';
import { Picture } from '../../ui/Picture';

const SHIPS = { rebels: ['xwing', 'ywing'], imperials: ['tieadvanced', 'tiefighter'] } as const;

function formationOf(side: Side, faction: Side): Art {
  const [leader, wingman] = SHIPS[faction];
  return {
    key: `formation|${side}|${faction}`,
    width: 150,
    height: 72,
    paint(painter) {
      const fly = (ship: string, x: number, y: number, scale: number) =>
        painter.at({ x, y, scale, rotation: -TURN / 4 }, () =>
          modelOf(ship, faction === side ? undefined : COLOURS[side]).paint(painter),
        );
      painter.glow(0, 0, 36, COLOURS[side], 0.4);
      fly(wingman, -48, 13, 0.85);
      fly(wingman, 48, 13, 0.85);
      fly(leader, 0, -3, 1.3);
    },
  };
}

/** Three of a side's ships, as its emblem. */
export const Formation = ({ side, faction = side, width }: { side: Side; faction?: Side; width: number }) => (
  <Picture art={formationOf(side, faction)} width={width} />
);
