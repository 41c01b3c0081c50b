// Ships that fly their dials into friends. Such a bump is avoidable if both of these hold:
// - another legal dial, replayed with all else the same, would have ended with no bump of any kind and no loss;
// - no enemy caused it, by blocking the mover back into the friend, or the friend short of where it was going.
import type { Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { Side } from '@shared/play';
import type { Ship, ShipId } from '@shared/x-wing/table';
import { endPose } from '../src/main/games/x-wing/rules/movement/templates';
import { baseOf, piece } from '../src/main/games/x-wing/rules/pieces';
import { eventWatcher, type Sighting } from './other-dials';

export interface Bump {
  ship: ShipId;
  friend: ShipId;
  side: Side;
  round: number;
  isAvoidable: boolean;
}

/** Where a ship was on the surface as the event began. */
function poseAt({ earlier, tables }: Sighting, { id }: Ship): Pose | null {
  let pose = tables.before.ships.find((ship) => ship.id === id)?.pose ?? null;
  for (const event of earlier) {
    if (!('ship' in event) || event.ship !== id) continue;
    if ('to' in event) pose = event.to;
    else if (event.type === 'enteredTrench' || event.type === 'destroyed' || event.type === 'escaped') pose = null;
  }
  return pose;
}

/** The ships that the event's move ran into. A turret is nobody's own ship, and does not count. */
function shipsHit(sighting: Sighting): Ship[] {
  const { event, tables } = sighting;
  const among = (ids: ShipId[]) => tables.after.ships.filter(({ id }) => ids.includes(id));
  if (event.type === 'crashed') return among([event.target]);
  if (event.type === 'leftTrench') return event.ejected ? [] : among(event.touching);
  if (event.type !== 'moved' || !event.bumped) return [];
  const mover = piece(tables.after, event.ship);
  const end = baseOf(mover, endPose(baseOf(mover, event.from), event));
  const under = tables.after.ships.filter((other) => {
    const pose = other !== mover && poseAt(sighting, other);
    return pose && overlaps(end, baseOf(other, pose));
  });
  return under.length > 0 ? under : among(event.touching);
}

export function bumpKeeper() {
  const bumps: Bump[] = [];
  /** Those that an enemy has stopped short this round, itself or by way of a friend. */
  const blocked = new Set<ShipId>();

  const watch = eventWatcher((sighting) => {
    const { event, tables, round, couldHave } = sighting;
    if (event.type === 'roundBegan') blocked.clear();
    const hit = shipsHit(sighting);
    if (hit.length === 0 || !('ship' in event)) return;
    const { id: ship, side } = piece(tables.after, event.ship);
    const friends = hit.filter((other) => other.side === side);
    const inPlace = friends.find(({ id }) => !blocked.has(id));
    if (!inPlace) blocked.add(ship);
    const friend = inPlace ?? friends[0];
    if (!friend || (event.type === 'moved' && (event.cause === 'ion' || event.cause === 'card'))) return;
    const isAvoidable = Boolean(inPlace) && couldHave(ship, ({ isLost, isBumped }) => !isLost && !isBumped);
    bumps.push({ ship, friend: friend.id, side, round, isAvoidable });
  });
  return { bumps, watch };
}
