// The table's edge and the sides' lines, on the Death Star or in space.
import { movedBy, toRadians, type Point } from '@shared/geometry/plane';
import type { Seat } from '@shared/play';
import { EDGES, type Edge } from '@shared/x-wing/mission';
import { RANGE_BAND, type TableMap } from '@shared/x-wing/table';
import { lettering, type Art } from '../../../../table/art';
import type { Camera } from '../../../../table/camera';
import type { Layer } from '../../../../table/layer';
import { TURN } from '../../../../table/painter';
import { COLOURS, css } from '../../../../table/palette';
import { through } from '../../../../table/pen';
import { sideWord } from '../../../../ui/wording';
import { divided } from './tiling';

/** The parts of a frame that borders are drawn with. */
interface Scenery {
  camera: Camera;
  textScale: number;
  layers: { markings: Layer };
}

/** About how long one piece of a line is, in millimetres. */
const STRIP = 300;
const EDGE = 7;
const FENCE = 26;
const FENCE_LIGHT = 0x8fb8f0;
/** Lines of the grid are at least this many pixels apart. */
const FINEST_GRID = 34;

/** Warning stripes. They lie just outside the mat, so that their bright side is its very edge. */
const stripesArt = (length: number): Art => ({
  key: `edge|${length}`,
  width: length,
  height: EDGE,
  paint(painter) {
    const [left, half, step] = [-length / 2, EDGE / 2, length / Math.round(length / 14)];
    painter.box(left - 2, -half, length + 4, EDGE, 0, '#0b0e14');
    for (let x = left - step; x < step - left; x += step)
      painter.path(`M${x} ${half}l${EDGE} ${-EDGE}h${step / 2}l${-EDGE} ${EDGE}z`, '#7d6528');
    painter.box(left - 2, half - 1.2, length + 4, 1.2, 0, '#d9b654');
  },
});

/** In space the stripes are of light, and fade outward. Along a way out they are arrows. */
const fenceArt = (length: number, isExit: boolean): Art => ({
  key: `fence|${length}|${isExit}`,
  width: length,
  height: FENCE,
  paint(painter) {
    const [left, half, colour] = [-length / 2, FENCE / 2, isExit ? COLOURS.green : FENCE_LIGHT];
    const step = length / Math.round(length / (isExit ? 38 : 12));
    const fading = (strength: number) =>
      painter.linear(0, half, 0, -half, css(colour, strength), css(colour, strength * 0.3), css(colour, 0));
    painter.box(left, -half, length, FENCE, 0, fading(isExit ? 0.5 : 0.2));
    for (let x = left - step * 2.5; x < step - left; x += step)
      if (isExit) painter.path(`M${x - 8} 6l8 -9l8 9`, null, colour, 2.6);
      else painter.line(x, half, x + FENCE * 0.6, half - FENCE * 0.6, fading(0.4), 1.2);
    painter.box(left, half - 1.8, length, 1.8, 0, css(colour, 0.9));
  },
});

export const dashesArt = (length: number, colour: string, width: number): Art => ({
  key: `dashes|${length}|${colour}|${width}`,
  width: width + 2,
  height: length,
  paint(painter) {
    const step = length / Math.round(length / 15);
    for (let y = step * 0.2 - length / 2; y < length / 2; y += step)
      painter.box(-width / 2, y, width, step * 0.6, 0, colour);
  },
});

/** How the table lies on the screen. */
export interface Lie {
  toScreen(point: Point): Point;
  scale: number;
  /** In radians, clockwise. */
  rotation: number;
}

/** Turned anticlockwise about its middle, and drawn back so that its corners stay in sight. */
export function lieOf(camera: Camera, { width, height }: TableMap, degrees = 0): Lie {
  const turn = toRadians(degrees);
  const size = 1 / (Math.abs(Math.cos(turn)) + Math.abs(Math.sin(turn)));
  const middle = { x: width / 2, y: height / 2, heading: degrees };
  const turned = ({ x, y }: Point) => movedBy(middle, { x: (x - middle.x) * size, y: (y - middle.y) * size });
  return {
    toScreen: (point) => camera.toScreen(degrees ? turned(point) : point),
    scale: camera.scale * size,
    rotation: -turn,
  };
}

/** A place `along` an edge and `out` beyond it, with the share of a turn that points art's top outward. */
export function besideEdge({ width, height }: TableMap, edge: Edge, along: number, out: number) {
  return {
    top: { x: along, y: height + out, turns: 0 },
    right: { x: width + out, y: along, turns: 0.25 },
    bottom: { x: along, y: -out, turns: 0.5 },
    left: { x: -out, y: along, turns: 0.75 },
  }[edge];
}

export const lengthOf = ({ width, height }: TableMap, edge: Edge): number =>
  edge === 'top' || edge === 'bottom' ? width : height;

/** Space has no ground, so a faint grid of range bands shows where the table is and how it moves. */
function drawGrid({ layers: { markings } }: Scenery, { width, height }: TableMap, lie: Lie): void {
  const step = RANGE_BAND * Math.ceil(FINEST_GRID / (RANGE_BAND * lie.scale));
  const line = (...points: Point[]) => through(markings.pen, points.map(lie.toScreen));
  for (let x = (width / 2) % step || step; x < width; x += step) line({ x, y: 0 }, { x, y: height });
  for (let y = (height / 2) % step || step; y < height; y += step) line({ x: 0, y }, { x: width, y });
  markings.pen.stroke({ color: FENCE_LIGHT, width: 1, alpha: 0.075 });
  for (const [x, across] of [[0, 1] as const, [width, -1] as const])
    for (const [y, up] of [[0, 1] as const, [height, -1] as const])
      line(
        { x: x + across * 44, y: y - up * 3 },
        { x: x - across * 3, y: y - up * 3 },
        { x: x - across * 3, y: y + up * 44 },
      );
  markings.pen.stroke({ color: 0xcfe2ff, width: Math.max(2, lie.scale * 4) });
}

/** `exits` are the edges that ships may get away by. */
export function drawEdges(scenery: Scenery, map: TableMap, exits: Edge[] = [], lie = lieOf(scenery.camera, map)): void {
  if (!map.trench) drawGrid(scenery, map, lie);
  for (const edge of EDGES)
    for (const [from, to] of divided([0, lengthOf(map, edge)], STRIP)) {
      const [length, isExit] = [Math.round(to - from), exits.includes(edge)];
      const art = map.trench && !isExit ? stripesArt(length) : fenceArt(length, isExit);
      const { turns, ...at } = besideEdge(map, edge, (from + to) / 2, art.height / 2);
      scenery.layers.markings.put(art, {
        ...lie.toScreen(at),
        scale: lie.scale,
        rotation: turns * TURN + lie.rotation,
      });
    }
}

export function drawLines({ camera, layers, textScale }: Scenery, map: TableMap, seats: Seat[] = []): void {
  for (const [side, x, turns] of [
    ['rebels', map.rebelLine, -0.25],
    ['imperials', map.imperialLine, 0.25],
  ] as const) {
    const type = {
      size: 10 * textScale,
      weight: 700,
      colour: css(COLOURS[side], 0.85),
      isCaps: true,
      isOutlined: true,
    };
    const name = lettering(`${sideWord(side, seats)} line`, type);
    for (const [from, to] of divided([0, map.height], STRIP)) {
      const at = camera.toScreen({ x, y: (from + to) / 2 });
      layers.markings.put(dashesArt(Math.round(to - from), css(COLOURS[side], 0.7), 1.8), {
        ...at,
        scale: camera.scale,
      });
    }
    // Not in line with the trench, where most fleets start.
    for (const share of [0.1, 0.34, 0.66, 0.9]) {
      const at = camera.toScreen({ x, y: map.height * share });
      const room = (map.height * camera.scale) / name.width;
      // A phone's view of a whole table in space has room for none.
      const isCrowded = Math.abs(share - 0.5) < 0.3 ? !map.trench || room < 7 : !map.trench && room < 5;
      if (!isCrowded) layers.markings.put(name, { x: at.x - turns * 44 * textScale, y: at.y, rotation: turns * TURN });
    }
  }
}
