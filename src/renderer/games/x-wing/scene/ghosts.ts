// Where a ship would be: its template, and its ghost on the surface or in a slot.
import { distance, type Point, type Pose } from '@shared/geometry/plane';
import { TEMPLATE_WIDTH, type Slot } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { dashed } from '../../../table/pen';
import { hideSlotWords, outlineBox } from './board';
import { boundsOf, slotSpot, sunkenSpot, surfaceSpot, type Frame } from './frame';
import { ghostBaseArt } from './pieces/base-art';
import { lookOf, modelFor, placingOf } from './ships';

/** The opacity of the ghost of a dial that is already set. Labels may cover such a ghost. */
export const FAINT = 0.25;

/** The line moved sideways, to the left for a positive length. */
const beside = (line: Point[], length: number): Point[] =>
  line.map((point, place) => {
    const [from, to] = [line[place - 1] ?? point, line[place + 1] ?? point];
    const share = length / (distance(from, to) || 1);
    return { x: point.x + (to.y - from.y) * share, y: point.y - (to.x - from.x) * share };
  });

/** A strip of tinted glass, as wide as the real template. */
export function drawTemplate({ camera, layers }: Frame, centreLine: Point[], color: number, alpha: number): void {
  if (centreLine.length < 2) return;
  const line = centreLine.map((point) => camera.toScreen(point));
  const half = (TEMPLATE_WIDTH * camera.scale) / 2;
  layers.ghosts.pen
    .poly([...beside(line, half), ...beside(line, -half).reverse()])
    .fill({ color, alpha: alpha * 0.5 })
    .stroke({ color, width: 1.2, alpha: Math.min(1, alpha * 1.8) });
}

/** The base alone, over any ship that is there. `name` is the one by which it is found. */
export function drawGhostBase(frame: Frame, name: string, ship: ShipView, pose: Pose, colour: number, alpha = 1): void {
  const spot = surfaceSpot(frame, ship, pose);
  frame.layers.outlines.put(ghostBaseArt(lookOf(ship, spot, colour)), { ...placingOf(ship, spot), alpha, name });
}

export function drawGhost(frame: Frame, name: string, ship: ShipView, pose: Pose, colour: number, alpha = 0.55): void {
  const spot = surfaceSpot(frame, ship, pose);
  frame.layers.ghosts.put(modelFor(frame, ship), { ...placingOf(ship, spot), alpha });
  drawGhostBase(frame, name, ship, pose, colour, alpha + 0.35);
  if (alpha > FAINT) frame.taken.push(boundsOf(spot));
}

/** Both on the trench's board, where it has the name, and in the world. */
export function drawSlotGhost(frame: Frame, name: string, ship: ShipView, slot: Slot, colour: number, isBold: boolean) {
  const { layers, board } = frame;
  const [model, alpha] = [modelFor(frame, ship), isBold ? 0.55 : FAINT];
  hideSlotWords(frame, ship.side, slot);
  if (isBold) outlineBox(frame, board.slotBox(ship.side, slot), colour);
  if (isBold) frame.taken.push(boundsOf(sunkenSpot(frame, ship, slot)));
  for (const [layer, spotIn] of [[layers.sunken, sunkenSpot] as const, [layers.board, slotSpot] as const]) {
    const [from, to] = [ship.slot && spotIn(frame, ship, ship.slot), spotIn(frame, ship, slot)];
    layer.put(model, { ...placingOf(ship, to), alpha, ...(layer === layers.board && { name }) });
    if (layer === layers.sunken)
      layer.put(ghostBaseArt(lookOf(ship, to, colour)), { ...placingOf(ship, to), alpha: alpha + 0.35 });
    if (from) dashed(layer.pen, [from, to]).stroke({ color: colour, width: 1.5, alpha: isBold ? 0.9 : 0.4 });
  }
}
