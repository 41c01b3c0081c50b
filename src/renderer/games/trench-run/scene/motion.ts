// Where the ship of the event being played is, part of the way through it.
import type { Pose } from '@shared/geometry/plane';
import type { ShipView } from '@shared/trench-run/view';
import { between } from '../../../table/pen';
import { easeInOut, mix } from '../../../table/tween';
import { slotSpot, spotOf, surfaceSpot, type Frame, type Spot } from './frame';

const CRASH_LUNGE = 0.8;

function blend(from: Spot, to: Spot, share: number): Spot {
  const turn = Math.atan2(Math.sin(to.rotation - from.rotation), Math.cos(to.rotation - from.rotation));
  return { ...between(from, to, share), rotation: from.rotation + turn * share, size: mix(from.size, to.size, share) };
}

/** Rises toward the viewer on the way between the board and the surface. */
function leap(from: Spot, to: Spot, share: number): Spot {
  const spot = blend(from, to, share);
  return { ...spot, size: spot.size * (1 + Math.sin(share * Math.PI) * 0.5) };
}

function along(frame: Frame, ship: ShipView, path: Pose[], share: number): Spot | null {
  const position = share * (path.length - 1);
  const [from, to] = [path[Math.floor(position)], path[Math.ceil(position)]];
  return from && to ? blend(surfaceSpot(frame, ship, from), surfaceSpot(frame, ship, to), position % 1) : null;
}

export function movingSpot(frame: Frame, ship: ShipView): Spot | null {
  const { event } = frame;
  if (!event || !('ship' in event) || event.ship !== ship.id) return null;
  const share = easeInOut(frame.progress);
  const here = spotOf(frame, ship);
  switch (event.type) {
    case 'moved':
      return along(frame, ship, event.path, share);
    case 'barrelRolled':
      return along(frame, ship, [event.from, event.to], share);
    case 'advanced':
      return here && blend(here, slotSpot(frame, ship, event.slot), share);
    case 'crashed':
      return here && blend(here, slotSpot(frame, ship, event.slot), Math.sin(share * Math.PI) * CRASH_LUNGE);
    case 'enteredTrench':
      return here && leap(here, slotSpot(frame, ship, event.slot), share);
    case 'leftTrench':
      return here && leap(here, surfaceSpot(frame, ship, event.to), share);
    default:
      return null;
  }
}
