// A ship that matters but is out of sight gets a marker at the edge of the view, which points to it.
import { clamp, distance, type Point } from '@shared/geometry/plane';
import { BASE_SIZE, type ShipId } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import type { Art } from '../../../table/art';
import { boxAround, boxHolds, grown } from '../../../table/boxes';
import { TURN } from '../../../table/painter';
import { COLOURS } from '../../../table/palette';
import { paintSideMark } from './board';
import type { Frame } from './frame';
import { minimapOf } from './minimap';

const MARKER_RADIUS = 14;
const MOST = 8;
/** The pointer turns in steps, so that a pan does not repaint it in every frame. */
const TURN_STEPS = 24;

const markerArt = ({ side, number }: ShipView, rotation: number): Art => ({
  key: `marker|${side}|${number}|${rotation}`,
  width: 48,
  height: 48,
  paint(painter) {
    painter.at({ rotation }, () => painter.path('M11 -8L22 0L11 8z', COLOURS[side], '#05080e', 1));
    painter.disc(0, 0, MARKER_RADIUS - 1, '#0a0f18', COLOURS[side], 1.5);
    painter.at({ y: -6, rotation: side === 'rebels' ? -TURN / 4 : TURN / 4, scale: 0.9 }, () =>
      paintSideMark(painter, side),
    );
    painter.text(String(number), 0, 4.5, { size: 11, weight: 800, colour: COLOURS.text });
  },
});

export function drawMarkers(frame: Frame, ids: ShipId[]): void {
  const { camera, layers, update, ui, textScale, markers, taken } = frame;
  const [minimap, reach] = [minimapOf(frame), MARKER_RADIUS * textScale];
  const edge = grown(camera.viewport, -reach * 1.7);
  const offMinimap = (at: Point): Point =>
    minimap && boxHolds(grown(minimap, reach * 1.7), at)
      ? at.x - minimap.x < at.y - minimap.y
        ? { ...at, x: minimap.x - reach * 1.7 }
        : { ...at, y: minimap.y - reach * 1.7 }
      : at;

  // The ship that is pointed at comes last, so that pointing at a marker moves no other.
  for (const id of new Set([...ids.slice(0, MOST), ui.hovered])) {
    // A ship in the trench is always in sight on the board.
    const ship = update.view.ships.find((other) => other.id === id);
    const there = ship?.pose && camera.toScreen(ship.pose);
    if (!there) continue;
    // While much of a base still shows, a marker would only cover it.
    const showing = BASE_SIZE[ship.base] * camera.scale * 0.35;
    if (boxHolds(grown(camera.viewport, showing), there) && !(minimap && boxHolds(minimap, there))) continue;
    const nearest = offMinimap({
      x: clamp(there.x, edge.x, edge.x + edge.width),
      y: clamp(there.y, edge.y, edge.y + edge.height),
    });
    const isUpright = nearest.x !== there.x;
    const at = [0, 1, -1, 2, -2, 3, -3]
      .map((steps) => steps * reach * 2.2)
      .map((by) => (isUpright ? { ...nearest, y: nearest.y + by } : { ...nearest, x: nearest.x + by }))
      .filter((place) => boxHolds(grown(edge, 0.01), place) && !(minimap && boxHolds(grown(minimap, reach), place)))
      .find((place) => markers.every((other) => distance(other, place) > reach * 2));
    if (!at) continue;
    const step = Math.round((Math.atan2(there.y - at.y, there.x - at.x) / TURN) * TURN_STEPS);
    layers.panels.put(markerArt(ship, (step * TURN) / TURN_STEPS), { ...at, scale: textScale, name: `marker:${id}` });
    markers.push({ ...at, id: ship.id, reach });
    taken.push(boxAround(at, reach * 2));
  }
}
