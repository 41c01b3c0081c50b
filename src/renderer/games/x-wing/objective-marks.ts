// The signs of objectives, which the ships that they name wear too.
import type { Objective } from '@shared/x-wing/mission';
import type { Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import type { Art } from '../../table/art';
import { COLOURS } from '../../table/palette';

const SIGHT = 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M0 -7v4M0 7v-4M-7 0h4M7 0h-4';
const SHIELD = 'M0 -5.6L4.8 -3.8Q4.8 3 0 5.8Q-4.8 3 -4.8 -3.8z';

const SIGNS: Record<Objective['type'], [sign: string, colour: number]> = {
  destroy: [SIGHT, COLOURS.gold],
  port: [SIGHT, COLOURS.port],
  protect: [SHIELD, COLOURS.shield],
  survive: [SHIELD, COLOURS.shield],
  leave: ['M-5 -4.4L-0.8 0L-5 4.4M0.6 -4.4L4.8 0L0.6 4.4', COLOURS.green],
};

export const objectiveArt = (type: Objective['type']): Art => ({
  key: `objective|${type}`,
  width: 22,
  height: 22,
  paint(painter) {
    const [sign, colour] = SIGNS[type];
    painter.disc(0, 0, 10, '#0a0f18', colour, 1.4);
    painter.with({ lineJoin: 'round', lineCap: 'round' }, () => painter.path(sign, null, colour, 1.6));
  },
});

/**
 * The objective that singles this ship out, the viewer's own first. One that names a whole side singles nobody out,
 * unless it sends them off the table.
 */
export function objectiveOn({ mission, ships, side: viewer }: View, { id, side }: Ship): Objective | undefined {
  const naming = mission.objectives.filter(
    (objective) =>
      'ships' in objective &&
      objective.ships.includes(id) &&
      (objective.type === 'leave' || ships.some((other) => other.side === side && !objective.ships.includes(other.id))),
  );
  return naming.find((objective) => objective.side === viewer) ?? naming[0];
}
