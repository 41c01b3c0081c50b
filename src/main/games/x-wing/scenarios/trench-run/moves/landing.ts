// RU-17 and RU-18: where ships that leave the trench are put. Previews and the real thing both come from here.
import { TOLERANCE, tidyPose, type Pose } from '@shared/geometry/plane';
import { clipToLeftOf } from '@shared/geometry/polygon';
import { cornersOf } from '@shared/geometry/square';
import { BASE_SIZE, type Ship, type ShipId, type Slot, type Table } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';
import type { Landing } from '@shared/x-wing/view';
import { obstacles, type Obstacle } from '../../../rules/pieces';
import { slotOf } from '../zones';

const SIZE = BASE_SIZE.small;
const LANE_STEP = 50;

/** The range of x in which the front ship's centre cannot be, because of one obstacle. */
interface Denied {
  id: ShipId;
  min: number;
  max: number;
}

function deniedStretches(others: Obstacle[], y: number, tail: number): Denied[] {
  const half = SIZE / 2;
  return others.flatMap((other) => {
    const within = (margin: number) => {
      const above = clipToLeftOf(cornersOf(other), { x: 0, y: y - half + margin, heading: 0 });
      return clipToLeftOf(above, { x: 0, y: y + half - margin, heading: 180 });
    };
    if (within(TOLERANCE).length === 0) return [];
    const xs = within(0).map((corner) => corner.x);
    return [{ id: other.id, min: Math.min(...xs) - half, max: Math.max(...xs) + half + tail }];
  });
}

function* lanesToTry(table: Table, y: number): Generator<number> {
  for (let shift = 0; shift < table.map.height; shift += LANE_STEP) {
    for (const lane of new Set([y + shift, y - shift])) {
      if (lane >= SIZE / 2 && lane <= table.map.height - SIZE / 2) yield lane;
    }
  }
}

interface FreeSpace {
  pose: Pose;
  shifted: boolean;
  /** What stops it sliding forward, and back, toward its slot. */
  ahead: ShipId[];
  behind: ShipId[];
}

/** `tail` is the length of whatever follows the front ship. */
function nearestFreeSpace(table: Table, origin: Pose, tail: number, except: ShipId[]): FreeSpace {
  const others = obstacles(table, ...except);
  const [first, last] = [SIZE / 2 + tail, table.map.width - SIZE / 2];
  for (const y of lanesToTry(table, origin.y)) {
    const denied = deniedStretches(others, y, tail);
    const isFree = (x: number) =>
      x >= first && x <= last && !denied.some(({ min, max }) => x > min + TOLERANCE && x < max - TOLERANCE);
    const free = [origin.x, first, last, ...denied.flatMap(({ min, max }) => [min, max])].filter(isFree);
    if (free.length === 0) continue;

    const least = Math.min(...free.map((x) => Math.abs(x - origin.x)));
    const x = least === 0 ? origin.x : Math.min(...free.filter((at) => Math.abs(at - origin.x) <= least + TOLERANCE));
    const flush = (edge: 'min' | 'max') =>
      denied.filter((by) => Math.abs(by[edge] - x) <= TOLERANCE).map((by) => by.id);
    return {
      pose: tidyPose({ x, y, heading: 0 }),
      shifted: x !== origin.x || y !== origin.y,
      ahead: x < origin.x ? flush('min') : [],
      behind: x > origin.x ? flush('max') : [],
    };
  }
  throw new Error('The surface has no room for a ship leaving the trench.');
}

export function landingFor(table: Table, ship: Ship, slot = slotOf(ship)): Landing {
  const origin = slotPose(table.map, ship.side, slot);
  const { pose, shifted, ahead, behind } = nearestFreeSpace(table, origin, 0, [ship.id]);
  return { pose, origin, shifted, touching: [...ahead, ...behind] };
}

/** The struck ship takes the slot's pose and the mover goes behind it. They shift as one block. */
export function crashLandings(table: Table, struck: Ship, mover: Ship, slot: Slot): [Landing, Landing] {
  const origin = slotPose(table.map, struck.side, slot);
  const { pose, shifted, ahead, behind } = nearestFreeSpace(table, origin, SIZE, [struck.id, mover.id]);
  const following = (leader: Pose) => tidyPose({ ...leader, x: leader.x - SIZE });
  return [
    { pose, origin, shifted, touching: ahead },
    { pose: following(pose), origin: following(origin), shifted, touching: [struck.id, ...behind] },
  ];
}
