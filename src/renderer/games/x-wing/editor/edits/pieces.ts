// Adding, moving, turning, copying and removing what stands on the table.
import { clamp, distance, normalHeading, rectContains, type Point, type Pose } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import { SHAPES } from '@shared/x-wing/asteroids';
import { SCENARIO_LIMITS } from '@shared/x-wing/scenario';
import { LANES, MAX, type Slot, type TableMap } from '@shared/x-wing/table';
import { sameSlot, slotPose } from '@shared/x-wing/trench';
import { findShip, fleetOf, type Draft, type Enlisted, type Thing } from '../draft';
import { addShip, removeShip, removeSquad, roomOn, startShip } from './forces';
import { removeTrench, trenchRect } from './layout';

/** A new piece is put at least this far from the middle of any other, in millimetres. */
const ELBOW_ROOM = 90;
/** A ship that is dropped this near the middle of a slot goes into it. */
const SLOT_CATCH = 34;

export const facingFor = (side: Side): number => (side === 'rebels' ? 0 : 180);

export const poseOfShip = (map: TableMap, { ship, squad }: Enlisted): Pose | undefined =>
  ship.slot && map.trench ? slotPose(map, squad.side, ship.slot) : ship.pose;

/** The draft's own object, for a piece that stands on the surface. */
export function placeOf(draft: Draft, { kind, id }: Thing): Point | Pose | undefined {
  if (kind === 'turret') return draft.map.turrets[id];
  if (kind === 'asteroid') return draft.asteroids[id]?.pose;
  return kind === 'ship' ? findShip(draft, id)?.ship.pose : undefined;
}

export function movePiece(draft: Draft, thing: Thing, { x, y }: Point): void {
  const { width, height } = draft.map;
  Object.assign(placeOf(draft, thing) ?? {}, { x: clamp(x, 0, width), y: clamp(y, 0, height) });
}

export function turnPiece(draft: Draft, thing: Thing, to: (heading: number) => number): void {
  const place = placeOf(draft, thing);
  if (place && 'heading' in place) place.heading = normalHeading(to(place.heading));
}

/** Those of that side's row that no other ship has. */
export function freeSlots(draft: Draft, side: Side, key: number): Slot[] {
  const others = fleetOf(draft).filter(({ ship, squad }) => squad.side === side && ship.key !== key);
  return Array.from({ length: draft.map.trench?.zones ?? 0 }, (_, passed) => passed + 1)
    .flatMap((zone) => LANES.map((lane) => ({ zone, lane })))
    .filter((slot) => !others.some(({ ship }) => sameSlot(ship.slot ?? null, slot)));
}

/** Into a slot if one is near and `maySink`, and otherwise on the surface. With no point, it is left for its seat to deploy. */
export function dropShip(draft: Draft, key: number, at: Point | null, maySink: boolean): void {
  const found = findShip(draft, key);
  if (!found) return;
  const { ship, squad } = found;
  if (!at) return startShip(ship, {});
  const gap = (slot: Slot) => distance(at, slotPose(draft.map, squad.side, slot));
  const [slot] = freeSlots(draft, squad.side, key).sort((one, other) => gap(one) - gap(other));
  if (maySink && slot && gap(slot) <= SLOT_CATCH) return startShip(ship, { slot });
  startShip(ship, { pose: { ...at, heading: poseOfShip(draft.map, found)?.heading ?? facingFor(squad.side) } });
  movePiece(draft, { kind: 'ship', id: key }, at);
}

/** The nearest place to `wanted` that is clear of the trench and of every piece. */
export function clearSpot(draft: Draft, wanted: Point): Point {
  const { map, asteroids } = draft;
  const taken = [...asteroids, ...fleetOf(draft).map(({ ship }) => ship)].flatMap(({ pose }) => pose ?? []);
  const half = ELBOW_ROOM / 2;
  const isOverTrench = (spot: Point) =>
    [-half, half].some((by) => map.trench && rectContains(trenchRect(map.trench), { ...spot, y: spot.y + by }));
  const table = { minX: half, maxX: map.width - half, minY: half, maxY: map.height - half };
  const steps = Array.from({ length: 25 }, (_, step) => (step - 12) * 50);
  const [x, y] = [Math.round(wanted.x / 10) * 10, Math.round(wanted.y / 10) * 10];
  const spots = steps
    .flatMap((across) => steps.map((up) => ({ x: x + across, y: y + up })))
    .filter((spot) => rectContains(table, spot) && !isOverTrench(spot))
    .filter((spot) => [...taken, ...map.turrets].every((other) => distance(spot, other) >= ELBOW_ROOM));
  // Up or down is preferred, so that a side's ships form a line.
  const cost = (spot: Point) => Math.hypot((spot.x - x) * 3, spot.y - y);
  return spots.sort((one, other) => cost(one) - cost(other))[0] ?? { x, y };
}

/** Just behind the side's own line. */
export const homeSpot = (draft: Draft, side: Side): Point =>
  clearSpot(draft, {
    x: side === 'rebels' ? draft.map.rebelLine - 50 : draft.map.imperialLine + 50,
    y: draft.map.height / 2,
  });

export const hasRoomFor = (draft: Draft, kind: 'turret' | 'asteroid'): boolean =>
  kind === 'turret' ? draft.map.turrets.length < MAX.turrets : draft.asteroids.length < SCENARIO_LIMITS.asteroids;

export const addTurret = ({ map }: Draft, { x, y }: Point): Thing => ({
  kind: 'turret',
  id: map.turrets.push({ x, y }) - 1,
});

/** Each new one is the next shape. */
export function addAsteroid(
  { asteroids }: Draft,
  { x, y }: Point,
  shape = (asteroids.length % SHAPES.length) + 1,
): Thing {
  return { kind: 'asteroid', id: asteroids.push({ shape, pose: { x, y, heading: 0 } }) - 1 };
}

export function canCopy(draft: Draft, { kind, id }: Thing): boolean {
  const side = kind === 'ship' && findShip(draft, id)?.squad.side;
  return side ? roomOn(draft, side) > 0 : (kind === 'turret' || kind === 'asteroid') && hasRoomFor(draft, kind);
}

/** The copy stands beside it. It has no name of its own, and no objective names it. */
export function copyOf(draft: Draft, thing: Thing): Thing {
  if (!canCopy(draft, thing)) return thing;
  const place = placeOf(draft, thing);
  const spot = place && { heading: 0, ...place, ...clearSpot(draft, place) };
  if (thing.kind === 'turret' && spot) return addTurret(draft, spot);
  if (thing.kind === 'asteroid' && spot) return addAsteroid(draft, spot, draft.asteroids[thing.id]?.shape);
  const found = thing.kind === 'ship' && findShip(draft, thing.id);
  if (!found) return thing;
  const { ship, squad } = found;
  const gap = ({ zone }: Slot) => Math.abs(zone - (ship.slot?.zone ?? 0));
  const slot = ship.slot && freeSlots(draft, squad.side, -1).sort((one, other) => gap(one) - gap(other))[0];
  return { kind: 'ship', id: addShip(draft, squad, { ...ship, name: undefined, pose: spot, slot }) };
}

/** Whether it was a thing that can be removed. */
export function remove(draft: Draft, { kind, id }: Thing): boolean {
  if (kind === 'turret') draft.map.turrets.splice(id, 1);
  else if (kind === 'asteroid') draft.asteroids.splice(id, 1);
  else if (kind === 'objective') draft.objectives.splice(id, 1);
  else if (kind === 'ship') removeShip(draft, id);
  else if (kind === 'squad') removeSquad(draft, id);
  else if (kind === 'trench') removeTrench(draft);
  else return false;
  return true;
}
