// The whole mat in small, with every ship and the part that the camera shows.
import { clamp, toRadians, type Point, type Pose } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import type { TableMap } from '@shared/x-wing/table';
import { zoneStart } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import type { Art } from '../../../table/art';
import { centreOf, type Box } from '../../../table/boxes';
import type { Painter } from '../../../table/painter';
import { COLOURS, css } from '../../../table/palette';
import { paintPanel, paintSideMark } from './board';
import type { Frame, Geometry } from './frame';
import { poseOf } from './places';

const BORDER = 7;

interface Blip extends Pose {
  side: Side;
  isSubject: boolean;
}

const scaleOf = ({ width, height }: Box, map: TableMap) =>
  Math.min((width - BORDER * 2) / map.width, (height - BORDER * 2) / map.height);

/** From the minimap's middle. */
function offsetOf(box: Box, map: TableMap, { x, y }: Point): Point {
  const scale = scaleOf(box, map);
  return { x: (x - map.width / 2) * scale, y: (map.height / 2 - y) * scale };
}

/** The whole table needs no minimap, which would only hide a corner of it. A phone has one only while a person pans. */
export function minimapOf({ board, camera: { mode, scale, whole } }: Geometry): Box | null {
  const isWanted = board.isCompact ? mode === 'held' : mode !== 'whole';
  return isWanted && scale > whole.scale * 1.05 ? board.minimap : null;
}

/** The point of the mat that a point of the minimap stands for. */
export function minimapToWorld({ board, update }: Geometry, at: Point): Point {
  const { map } = update.view;
  const [middle, scale] = [centreOf(board.minimap), scaleOf(board.minimap, map)];
  return {
    x: clamp(map.width / 2 + (at.x - middle.x) / scale, 0, map.width),
    y: clamp(map.height / 2 - (at.y - middle.y) / scale, 0, map.height),
  };
}

function paintMat(painter: Painter, box: Box, { map, asteroids }: View): void {
  const { trench } = map;
  const scale = scaleOf(box, map);
  const area = (x: number, y: number, width: number, height: number, fill: string, radius = 0) => {
    const corner = offsetOf(box, map, { x, y: y + height });
    painter.box(corner.x, corner.y, width * scale, height * scale, radius, fill);
  };
  area(0, 0, map.width, map.height, trench ? '#2a3240' : '#080d1a', 5);
  for (const { outline } of asteroids)
    painter.poly(
      outline.map((corner) => offsetOf(box, map, corner)).map(({ x, y }) => [x, y]),
      '#8f8272',
    );
  area(0, 0, map.rebelLine, map.height, css(COLOURS.rebels, 0.1), 5);
  area(map.imperialLine, 0, map.width - map.imperialLine, map.height, css(COLOURS.imperials, 0.1), 5);
  for (let zone = 1; trench && zone <= trench.zones; zone++)
    area(zoneStart(trench, zone), trench.minY, trench.zoneLength - 0.8 / scale, trench.maxY - trench.minY, '#0a0e15');
  for (const { x, y } of map.turrets.map((turret) => offsetOf(box, map, turret)))
    painter.box(x - 1.5, y - 1.5, 3, 3, 0, '#7d8aa0');
  if (!map.port) return;
  const port = offsetOf(box, map, map.port);
  painter.glow(port.x, port.y, 11, COLOURS.port);
  painter.disc(port.x, port.y, 2.4, null, COLOURS.port, 1.2);
}

function minimapArt({ board: { minimap: box }, update, ui, subject, textScale }: Frame): Art {
  const { map, ships, asteroids, active } = update.view;
  const blips = ships.flatMap((ship): Blip[] => {
    const pose = poseOf(map, ship) ?? ui.placements.find((placement) => placement.ship === ship.id)?.pose;
    if (!pose) return [];
    const { x, y } = offsetOf(box, map, pose);
    const isSubject = ship.id === (subject ?? active);
    return [{ x: Math.round(x), y: Math.round(y), heading: Math.round(pose.heading), side: ship.side, isSubject }];
  });
  return {
    key: `minimap|${box.width}|${box.height}|${JSON.stringify([map, asteroids.map(({ pose }) => pose), blips])}`,
    width: box.width,
    height: box.height,
    paint(painter) {
      paintPanel(painter, box, 10);
      paintMat(painter, box, update.view);
      for (const { x, y, heading, side, isSubject } of blips) {
        const scale = textScale * (box.width < 200 ? 0.8 : 1);
        painter.at({ x, y, rotation: -toRadians(heading), scale }, () => paintSideMark(painter, side));
        if (isSubject) painter.disc(x, y, 6.5 * scale, null, COLOURS.gold, 1.2);
      }
    },
  };
}

const remembered = new WeakMap<Frame['update'], { inputs: unknown[]; art: Art }>();

export function drawMinimap(frame: Frame): void {
  const { camera, layers, update, ui, subject } = frame;
  const box = minimapOf(frame);
  if (!box) return;
  const inputs = [ui.placements, subject, box.width, box.height];
  let known = remembered.get(update);
  if (!known?.inputs.every((input, place) => input === inputs[place]))
    remembered.set(update, (known = { inputs, art: minimapArt(frame) }));
  const middle = centreOf(box);
  layers.panels.put(known.art, { ...middle, name: 'minimap' });

  const corner = (at: Point) => {
    const { x, y } = offsetOf(box, update.view.map, camera.toWorld(at));
    const [across, down] = [box.width / 2 - BORDER / 2, box.height / 2 - BORDER / 2];
    return { x: middle.x + clamp(x, -across, across), y: middle.y + clamp(y, -down, down) };
  };
  const { x, y, width, height } = camera.viewport;
  const [from, to] = [corner({ x, y }), corner({ x: x + width, y: y + height })];
  layers.board.pen
    .roundRect(from.x, from.y, to.x - from.x, to.y - from.y, 3)
    .fill({ color: 0xffffff, alpha: 0.07 })
    .stroke({ color: 0xffffff, width: 1, alpha: 0.8 });
}
