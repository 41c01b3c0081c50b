// Every piece in the world, and the copies on the trench's board of those that are in the trench.
import { hullLeft, isWreck } from '@shared/x-wing/condition';
import { BASE_SIZE, PORT, isTurret } from '@shared/x-wing/table';
import { portOf } from '@shared/x-wing/trench';
import type { ShipView } from '@shared/x-wing/view';
import type { Art } from '../../../table/art';
import { boxAround } from '../../../table/boxes';
import type { Layer } from '../../../table/layer';
import { modelOf } from '../../../table/models';
import { TURN } from '../../../table/painter';
import { COLOURS } from '../../../table/palette';
import { trimOf } from '../art';
import { boundsOf, slotSpot, spotOf, type Frame, type Spot } from './frame';
import { movingSlotSpot, movingSpot, type Flying } from './motion';
import { FAR, RETICLE, baseArt, ringArt, type BaseLook, type Ring } from './pieces/base-art';
import { MOST_SCORCHES, scorched, sideways, smokeArt } from './pieces/damage-art';
import { opacityAmong } from './pieces/depth';
import { drawHandle, drawMarks } from './pieces/marks';
import { lockTag } from './pieces/tag-art';
import { drawTower } from './pieces/towers';
import { drawSlotTag, drawTags, hasActed, leadOf, targetOf } from './tags';

/** How high a ship flies over the surface, and over the trench's floor, in millimetres. */
const [HEIGHT, SUNKEN_HEIGHT] = [6, 2.5];
/** A ship that is edge on is still this wide. */
const THINNEST = 0.3;

/** Where art that is painted in millimetres goes, to cover this spot. */
export const placingOf = (ship: ShipView, { x, y, rotation, size }: Spot) => ({
  x,
  y,
  rotation,
  scale: size / BASE_SIZE[ship.base],
});

export const lookOf = ({ base }: ShipView, { size }: Spot, colour: number): BaseLook => ({
  base,
  colour,
  isFar: size / BASE_SIZE[base] < FAR,
});

export const modelFor = ({ update }: Frame, ship: ShipView): Art =>
  modelOf(ship.chassis, trimOf(update.view.seats, ship));

function drawModel(frame: Frame, layer: Layer, ship: ShipView, spot: Flying, name: string): void {
  const { alpha = 1, roll = 0, lift = ship.slot ? 0 : 1 } = spot;
  const placing = { ...placingOf(ship, spot), alpha };
  const model = scorched(modelFor(frame, ship), Math.ceil((1 - hullLeft(ship) / ship.hull) * MOST_SCORCHES));
  const height = (SUNKEN_HEIGHT + (HEIGHT - SUNKEN_HEIGHT) * lift) * placing.scale;
  if (roll === 0) layer.put(model, { ...placing, lift: height, name });
  else {
    const stretch = Math.max(THINNEST, Math.abs(Math.cos(roll)));
    layer.put(sideways(model), { ...placing, rotation: spot.rotation - TURN / 4, stretch, lift: height, name });
  }
  const isDoomed = ship.lastShot || isWreck(ship);
  if (isDoomed || ship.faceUp.length > 0)
    layer.put(smokeArt(isDoomed), { ...placing, scale: spot.size / BASE_SIZE.small });
}

function ringOf(frame: Frame, { id, pose }: ShipView): [Ring, number] | null {
  const { ui, event } = frame;
  if (ui.problems[id] && !pose) return ['dashes', COLOURS.danger];
  if (ui.naming) return ui.naming.ships.includes(id) ? [id === ui.hovered ? 'halo' : 'dashes', COLOURS.gold] : null;
  if (id === leadOf(frame) || id === ui.held || (!event && frame.planned.includes(id))) return ['halo', COLOURS.gold];
  if (id === ui.inspected) return ['halo', COLOURS.text];
  if (id === targetOf(frame)) return ['dashes', COLOURS.gold];
  return id === ui.hovered ? ['corners', COLOURS.text] : null;
}

function drawRing(frame: Frame, layer: Layer, ship: ShipView, spot: Flying): void {
  const ring = ringOf(frame, ship);
  if (ring) layer.put(ringArt(lookOf(ship, spot, ring[1]), ring[0]), { ...placingOf(ship, spot), alpha: spot.alpha });
}

function drawLock({ update }: Frame, layer: Layer, { id }: ShipView, { x, y, size, alpha }: Flying): void {
  if (update.view.ships.some(({ locks }) => locks.includes(id)))
    layer.put(RETICLE, { x, y, scale: size / BASE_SIZE.small, alpha, name: `locked:${id}` });
}

/** A base fades as its ship dives into the trench, and comes back as it lands. */
function drawBase({ update, layers, event }: Frame, ship: ShipView, spot: Flying): void {
  const { alpha = 1, lift = ship.slot ? 0 : 1 } = spot;
  const strength = event?.type === 'leftTrench' && lift > 1 ? 1 / lift : Math.min(1, lift);
  const hasRearArc = update.aids.ships[ship.id]?.rearArc === true;
  const art = baseArt(lookOf(ship, spot, COLOURS[ship.side]), hasActed(update.view, ship), hasRearArc);
  layers.ships.put(art, { ...placingOf(ship, spot), alpha: alpha * strength });
}

/** Tests and lessons find a ship in the trench on the board, where it is always in sight. */
const nameInWorld = ({ id, slot }: ShipView) => `${slot ? 'sunk' : 'ship'}:${id}`;

function drawWorld(frame: Frame): void {
  const { layers, update, ui } = frame;
  const ghosts = [...frame.taken];
  const drawn = [...update.view.turrets, ...update.view.ships].flatMap((ship) => {
    const moving = movingSpot(frame, ship);
    const spot: Flying | null = moving ?? spotOf(frame, ship);
    if (!spot) return [];
    frame.taken.push(boundsOf(spot));
    const isSunken = (spot.lift ?? (ship.slot ? 0 : 1)) === 0;
    const isMoving = moving !== null && frame.progress < 1 && frame.event?.type !== 'destroyed';
    return [{ ship, spot, isMoving, isSunken }];
  });

  const opacityOf = opacityAmong(drawn, [leadOf(frame), targetOf(frame), ui.hovered, ui.inspected]);
  const shown = drawn.map((piece) => {
    const alpha = (piece.spot.alpha ?? 1) * (isTurret(piece.ship) ? 1 : opacityOf(piece));
    return { ...piece, spot: { ...piece.spot, alpha } };
  });

  // Every base lies under every model, and a ship in flight passes over the rest.
  for (const { ship, spot, isSunken } of shown) {
    if (!isSunken && !isTurret(ship)) drawBase(frame, ship, spot);
    drawRing(frame, isSunken ? layers.sunken : layers.ships, ship, spot);
  }
  for (const { ship, spot, isSunken } of shown.sort((a, b) => Number(a.isMoving) - Number(b.isMoving))) {
    const layer = isSunken ? layers.sunken : (spot.lift ?? 1) > 1 ? layers.outlines : layers.ships;
    (isTurret(ship) ? drawTower : drawModel)(frame, layer, ship, spot, nameInWorld(ship));
    drawLock(frame, layer, ship, spot);
    drawMarks(frame, layers.outlines, ship, spot);
    if (ui.held === ship.id) drawHandle(frame, spot);
  }
  drawTags(frame, drawn, ghosts);
}

function drawOnBoard(frame: Frame, ship: ShipView): void {
  const { layers, board } = frame;
  const spot: Flying | null = movingSlotSpot(frame, ship) ?? (ship.slot && slotSpot(frame, ship, ship.slot));
  if (!spot) return;
  const name = `${ship.slot ? 'ship' : 'entering'}:${ship.id}`;
  drawRing(frame, layers.board, ship, { ...spot, size: spot.size * 0.8 });
  if (isTurret(ship)) return drawTower(frame, layers.board, ship, spot, name);
  drawModel(frame, layers.board, ship, { ...spot, lift: 0 }, name);
  drawLock(frame, layers.board, ship, spot);
  if (!ship.slot) return;
  drawMarks(frame, layers.boardLabels, ship, spot);
  const [slot, rest] = [board.slotBox(ship.side, ship.slot), slotSpot(frame, ship, ship.slot)];
  const left = rest.x + rest.size / 2 + 2;
  const reach = board.tagReach(ship.side, ship.slot, frame.update.view.ships);
  const room = { ...slot, x: left + spot.x - rest.x, y: slot.y + spot.y - rest.y, width: slot.x + reach - left };
  drawSlotTag(frame, ship, spot, room, spot.alpha ?? 1);
}

function drawPortLocks({ update, layers, board, camera, textScale, taken }: Frame): void {
  const tag = lockTag(update.view, PORT, textScale);
  if (!tag) return;
  const { x, y } = camera.toScreen(portOf(update.view.map));
  const at = { x, y: y - 24 * camera.scale - tag.height / 2 };
  layers.labels.put(tag, at);
  taken.push(boxAround(at, tag.width, tag.height));
  layers.boardLabels.put(tag, { x: board.port.x, y: board.port.y - 32 * textScale, name: `locked:${PORT}` });
}

export function drawShips(frame: Frame): void {
  const { ships, turrets } = frame.update.view;
  drawWorld(frame);
  for (const ship of [...turrets, ...ships]) drawOnBoard(frame, ship);
  drawPortLocks(frame);
}
