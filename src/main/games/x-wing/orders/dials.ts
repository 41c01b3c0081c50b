// "Keep the lane" in Planning: Straight on, unless a careful player would think twice.
import type { SeatId } from '@shared/play';
import type { Aids } from '@shared/x-wing/aids';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { OrdersReport } from '@shared/x-wing/orders';
import type { ShipId } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { ShipView, View } from '@shared/x-wing/view';
import { aidsFor } from '../aids/aids';
import { canAct } from '../rules/actions/actions';
import { choosesDial } from '../rules/dials';

export const straightOn = (ships: ShipId[]) => Object.fromEntries(ships.map((id) => [id, 'straight' as const]));

function riskOfStraight(view: View, aids: Aids, ship: ShipView): string | undefined {
  const preview = aids.dials[ship.id]?.find(({ dial }) => dial === 'straight');
  if (!preview) return 'It cannot fly straight on.';
  if (preview.warnings.length > 0) return preview.warnings.map(({ reason }) => reason).join(' ');
  if (!canAct(ship)) return 'It is stressed, and nothing sheds stress in the trench.';
  if (isRunAtPort(view) && ship.side === 'rebels' && ship.torpedoes === 0) return 'It has no torpedo for the port.';
  if (aids.ships[ship.id]?.portRound === null) return 'It can no longer fire at the port in time.';
  if (preview.slot?.zone === trenchOf(view.map).zones) return 'The next zone is the last, and it must exit from there.';
  return undefined;
}

/** Which of these ships fly straight on, and why the others in the trench do not. A dial set by hand stands. */
export function laneDials(view: View, ships: ShipView[], wingmen: SeatId[]): Pick<OrdersReport, 'drafted' | 'paused'> {
  // A wingman has yet to plan, but will give way.
  const giving = view.ships.filter(({ seat, slot }) => slot && wingmen.includes(seat));
  const dials = { ...Object.fromEntries(giving.map(({ id }) => [id, 'exit' as const])), ...view.dials };
  const paused: Record<ShipId, string> = {};
  let keeping = ships.filter((ship) => ship.slot && choosesDial(view, ship) && !view.dials[ship.id]);
  // A ship that is paused may block the one behind it, so the rest are checked again after every pause.
  while (keeping.length > 0) {
    const trial = { ...view, dials: { ...dials, ...straightOn(keeping.map(({ id }) => id)) } };
    const aids = aidsFor(trial);
    for (const ship of keeping) {
      const risk = riskOfStraight(trial, aids, ship);
      if (risk) paused[ship.id] = risk;
    }
    if (!keeping.some(({ id }) => paused[id])) break;
    keeping = keeping.filter(({ id }) => !paused[id]);
  }
  return { drafted: keeping.map(({ id }) => id), paused };
}
