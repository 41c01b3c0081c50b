// Turbolasers. A head turns to its target as it fires, and otherwise watches the nearest Rebel.
import { distance, type Point } from '@shared/geometry/plane';
import type { XWingEvent } from '@shared/x-wing/events';
import { BASE_SIZE, type ShipId } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { whenTableIsCleared } from '../../../../client/store';
import { easeInOut, within } from '../../../../client/tween';
import { lettering } from '../../../../table/art';
import type { Layer } from '../../../../table/layer';
import { BARE_TOWER, PLATFORM, TOWER, towerHead } from '../../../../table/models/tower';
import { COLOURS } from '../../../../table/palette';
import type { Frame, Spot } from '../frame';
import { restingPose } from './resting';

/** The share of an event that a head takes to turn. */
const TURNING = 0.7;
const LEAST_LETTERED = 20;

/** Each head's turn in radians, now and when the event being played began. */
const heads = new Map<ShipId, { event: XWingEvent | null; began: number; now: number }>();
whenTableIsCleared(() => heads.clear());

/** Null where it holds its aim, as it does for the rest of the Combat phase. */
function watched(frame: Frame, turret: ShipView, here: Point): Point | null {
  const { view } = frame.update;
  const target = view.attack?.attacker === turret.id && view.ships.find(({ id }) => id === view.attack?.target);
  if (target) return restingPose(frame, target);
  if (view.phase === 'combat' && heads.has(turret.id)) return null;
  const rebels = view.ships
    .filter(({ side, slot }) => side === 'rebels' && (slot === null) === (turret.slot === null))
    .flatMap((ship) => restingPose(frame, ship) ?? []);
  return rebels.sort((a, b) => distance(a, here) - distance(b, here))[0] ?? { x: here.x - 1, y: here.y };
}

function aimOf(frame: Frame, turret: ShipView): number {
  const { event, progress } = frame;
  const [here, head] = [restingPose(frame, turret), heads.get(turret.id)];
  const there = here && watched(frame, turret, here);
  if (!here || !there) return head?.now ?? Math.PI;
  const wanted = Math.atan2(here.y - there.y, there.x - here.x);
  const began = (head?.event === event ? head.began : head?.now) ?? wanted;
  const turn = Math.atan2(Math.sin(wanted - began), Math.cos(wanted - began));
  const now = wanted - turn * (event ? 1 - easeInOut(within(progress, 0, TURNING)) : 0);
  heads.set(turret.id, { event, began, now });
  return now;
}

export function drawTower(frame: Frame, layer: Layer, turret: ShipView, spot: Spot, name: string): void {
  const { x, y, size } = spot;
  const about = frame.update.aids.ships[turret.id];
  const scale = size / BASE_SIZE.small;
  if (!frame.update.view.map.trench) layer.put(PLATFORM, { x, y, scale });
  layer.put(frame.update.view.map.trench ? TOWER : BARE_TOWER, { x, y, scale, name });
  const rotation = about?.silent ? Math.PI / 2 : aimOf(frame, turret);
  layer.put(towerHead(!about?.silent), { x, y, scale, rotation, lift: scale * 3 });
  if (!turret.pose || !about || size < LEAST_LETTERED) return;
  const type = { size: Math.round(10 * frame.textScale), weight: 800, colour: COLOURS.text, isOutlined: true };
  layer.put(lettering(about.callSign, type), { x: x - size * 0.36, y: y + size * 0.34 });
}
